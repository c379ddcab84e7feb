"""What holds for any corpus, even one of words in a random order."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import pvduck
from pvduck.storage.caches import THESAURUS_TABLES, store_thesaurus
from pvduck.storage.connection import Resources
from pvduck.storage.opening import open_file

PIECES = [
    *("looks/VBZ", "was/VBD put/VBN", "has/VBZ come/VBN", "to/TO look/VB", "putting/VBG"),
    *("at/IN", "to/TO", "on/IN", "up/RP", "up/IN", "out/IN of/IN", "down/RB", "looks/VBZ at/IN"),
    *("it/PRP", "the/DT book/NN", "Kim/NNP", "which/WDT", "old/JJ doors/NNS", "two/CD"),
    *(",/,", "./.", "and/CC", "not/RB"),
]


@st.composite
def texts(draw):
    """Three files. Hypothesis's own lists would be too short to repeat a pair."""
    chance = draw(st.randoms(use_true_random=True))
    weights = [chance.random() for _ in PIECES]

    def sentence():
        return " ".join(chance.choices(PIECES, weights, k=chance.randint(1, 12)))

    return [
        "\n".join([f"Kim/NNP looks/VBZ at/IN {n}/CD", *(sentence() for _ in range(size))]) + "\n"
        for n, size in enumerate(chance.choices([0, 5, 300], k=3))
    ]


def write_files(folder, contents):
    folder.mkdir()
    for number, text in enumerate(contents):
        (folder / f"{number}.txt").write_text(text)
    return folder


def check_counts(db):
    cells = db.sql("from contingency join corpus_sizes using (corpus)")
    assert cells.height
    for *observed, chunks in cells.select("o11", "o12", "o21", "o22", "chunks").rows():
        assert min(observed) >= 0
        assert sum(observed) == chunks
    assert cells.filter(corpus="all")["chunks"][0] == db.sql("from chunks").height
    sums = db.sql(
        "select sum(p_given_pair), sum(p_given_preposition) from object_distribution "
        "group by corpus, verb, preposition"
    )
    assert sums.height
    for given_pair, given_preposition in sums.rows():
        assert given_pair == pytest.approx(1)
        assert given_preposition <= 1 + 1e-9  # it lists only the objects that the pair has


def test_the_samples_counts_add_up(library):
    check_counts(library)


@pytest.mark.slow
@settings(max_examples=4, phases=[Phase.generate])
@given(contents=texts(), batch_size=st.sampled_from([2000, 5000]))
def test_counts_add_up_whatever_the_order_batch_size_and_threads(
    empty_path, numbers, contents, batch_size
):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        options = {"format": "tagged", "tagset": "penn", "corpus": "all"}
        with pvduck.open(shutil.copy(empty_path, folder / "a"), write=True, threads=1) as db:
            db.load(write_files(folder / "forwards", contents), **options)
            check_counts(db)
            expected = numbers(db)
        with pvduck.open(shutil.copy(empty_path, folder / "b"), write=True, threads=4) as db:
            backwards = write_files(folder / "backwards", contents[::-1])
            db.load(backwards, batch_size=batch_size, **options)
            assert numbers(db) == expected


@pytest.mark.slow
def test_the_sample_gives_the_same_in_small_pieces(
    new_database, sample_file, sample_numbers, numbers, monkeypatch
):
    monkeypatch.setattr("pvduck.storage.token_writer.SPAN_TOKENS", 4000)
    monkeypatch.setattr("pvduck.storage.caches.BLOCK_PAIRS", 2000)
    monkeypatch.setattr("pvduck.storage.caches.BAND_PAIRS", 300)
    db = new_database(threads=3)
    db.load(sample_file, batch_size=30_000)
    assert numbers(db) == sample_numbers


@pytest.mark.parametrize(("block", "band"), [(1 << 20, 1 << 27), (50, 1 << 27), (50, 300), (1, 1)])
def test_the_stored_thesaurus_is_its_definition(sample_copy, monkeypatch, block, band):
    monkeypatch.setattr("pvduck.storage.caches.BLOCK_PAIRS", block)
    monkeypatch.setattr("pvduck.storage.caches.BAND_PAIRS", band)
    with closing(open_file(sample_copy, Resources(), write=True)) as connection:
        for table in THESAURUS_TABLES:
            connection.run(f"delete from pv_cache.{table}")
        store_thesaurus(connection)
        stored = connection.run("select entry_id, nearest from pv_cache.neighbour_lists")
        defined = connection.run("select entry_id, nearest from pv_define.neighbour_lists('all')")
    assert len(stored) > 20 and sorted(stored) == sorted(defined)
