"""The statistics over vectors, against numpy. The vectors are random, so no model is needed."""

import shutil
from collections import defaultdict
from types import SimpleNamespace

import numpy as np
import pytest
from polars.testing import assert_frame_equal
from scipy.spatial.distance import cosine
from scipy.special import expit, logit

import pvduck
from pvduck.embed.projection import fitted_space
from pvduck.queries import embedding


@pytest.fixture(scope="module")
def path(sample_path, tmp_path_factory):
    """Each use gets one of three senses, at random."""
    random = np.random.default_rng(0)

    def vectors(windows, reading):
        senses = 100 * np.eye(64)[random.choice(3, len(windows), p=[0.6, 0.3, 0.1])]
        noise = random.integers(-12, 13, (len(windows), 384))
        return (noise + np.hstack([np.ones((len(windows), 320)), senses])).astype(np.int8)

    def adopt(connection, name, replace):
        return SimpleNamespace(read=lambda windows, *_: windows), SimpleNamespace(apply=vectors)

    copy = shutil.copy(sample_path, tmp_path_factory.mktemp("random") / "random.duckdb")
    with pytest.MonkeyPatch.context() as patch, pvduck.open(copy, write=True) as db:
        patch.setattr(embedding, "_adopt", adopt)
        patch.setattr("pvduck.storage.vectors.store_paraphrases", lambda *arguments: None)
        db.sql("insert into pv_data.encoder values ('random', $space)", space=fitted_space())
        db.embed()
        db.embed("pick up")
        db.subcorpus("fiction", {"genre": "fiction"})
    return copy


@pytest.fixture(scope="module")
def db(path):
    with pvduck.open(path) as opened:
        yield opened


def numbers(db, macro):
    return np.array(db.sql(f"select pv_helper.{macro}()").item())


def sample_of(db, corpus):
    """The weights and vectors of each entry and frame, with one frame for a phrasal verb."""
    rows = db.sql(
        """select entry_name(verb, particle, usual_variant(preposition)),
            case when preposition is not null then frame end, weight, vector
        from uses join pv_data.sampled_uses using (use_id) join pv_data.use_vectors using (use_id)
        where corpus = $corpus""",
        corpus=corpus,
    )
    grouped = defaultdict(list)
    for entry, frame, weight, vector in rows.iter_rows():
        grouped[entry, frame].append([weight, *vector[:320]])
    return {key: (np.array(some)[:, 0], np.array(some)[:, 1:]) for key, some in grouped.items()}


def clearness(db, preposition, vectors):
    centres = dict(db.sql("from pv_helper.preposition_centres").rows())
    cosines = [
        1 - cosine(vector[160:], centres[preposition]) if preposition in centres else 0.5
        for vector in vectors
    ]
    slope, constant = numbers(db, "clear_weights")
    return vectors @ numbers(db, "clear_probe") + slope * np.array(cosines) + constant


@pytest.mark.slow
@pytest.mark.parametrize("corpus", ["all", "fiction"])
def test_selection_moves_from_counts_to_context(db, corpus):
    sample, probe = sample_of(db, corpus), numbers(db, "selection_probe")
    weights = numbers(db, "selection_context_weights")
    rows = db.sql(
        """select entry_name(verb, own.particle, usual_variant(preposition)), frame,
            usual_variant(preposition), terms || movement, from_counts, damped_per_million,
            coalesce(path, 0), read, selection
        from pv_helper.selection_ingredients as counts
        join selection as own using (corpus, verb, preposition, frame)
        where corpus = $corpus and counts.particle is not distinct from own.particle""",
        corpus=corpus,
    )
    assert 0 == rows["read"].min() < rows["read"].max()
    for entry, frame, word, terms, from_counts, per_million, path, read, score in rows.iter_rows():
        odds = from_counts - path
        if read:
            shares, vectors = sample[entry, frame]
            clear = clearness(db, word, vectors)
            mass = np.log1p(33 * per_million * np.average((clear - 0.2).clip(0), weights=shares))
            terms += [frame == "V NP P NP", frame == "V Prt P NP", path]
            terms += [np.average(clear, weights=shares), mass]
            in_context = np.average(vectors @ probe, weights=shares) + weights @ terms
            odds = np.average([odds, in_context], weights=[0.5, len(shares)])
            by_frequency = 50 * expit(4 * (mass - 3.2) - np.log(50)) if frame == "V P NP" else 0
            odds = np.log(np.exp(odds) + by_frequency)
        assert score == pytest.approx(expit(odds), rel=1e-3)


def test_transparency_moves_from_counts_to_context(db):
    sample, probe = sample_of(db, "all"), numbers(db, "transparency_probe")
    rows = db.sql(
        """select verb, particle, transparency, same_verb, pv_helper.transparency_terms(
            like_simplex, like_particle, adverbial, directional, motion, valency_change, passives,
            bound
        ) from transparency where corpus = 'all' and read > 0"""
    )
    assert len(rows) > 20
    for verb, particle, score, same_verb, terms in rows.iter_rows():
        shares, vectors = sample[f"{verb} {particle}", None]
        alone = db.sql(
            "select vector[:160] from pv_data.use_vectors join pv_data.sampled_uses using (use_id) "
            "where entry = $verb",
            verb=verb,
        ).to_series()
        if len(alone):
            one, other = vectors[:, :160].sum(axis=0), np.sum(alone.to_list(), axis=0)
            assert same_verb == pytest.approx(one @ other / np.sqrt(one @ one * (other @ other)))
        in_context = np.average(vectors @ probe, weights=shares) + numbers(
            db, "transparency_context_weights"
        ) @ [*terms, same_verb if len(alone) else 0.5]
        from_counts = numbers(db, "transparency_weights") @ terms
        rating = np.average([from_counts, in_context], weights=[0.5, len(shares)])
        assert score == pytest.approx(10 * expit(0.7 * (rating - 5.5)), rel=1e-4)


def test_the_scores_of_uses_centre_on_their_entry(db):
    uses = db.sql("from read_uses where corpus = 'all' and entry = 'pick up'")
    entry = db.rank_phrasal().filter(verb="pick", particle="up")["score"].item()

    assert uses["transparency"].n_unique() == len(uses) > 5
    centre = np.average(logit(uses["transparency"].to_numpy() / 10), weights=uses["weight"])
    assert centre == pytest.approx(logit(entry / 10), abs=1e-4)


@pytest.mark.parametrize("corpus", ["all", "fiction"])
def test_a_senses_share_is_that_of_its_weights(db, corpus):
    uses = db.sql("from read_uses where corpus = $corpus and sense is not null", corpus=corpus)
    senses = db.sql("from senses where corpus = $corpus", corpus=corpus)

    assert senses["uses"].sum() == len(uses) > 0
    for entry, sense, share in senses["entry", "sense", "share"].iter_rows():
        own = uses.filter(entry=entry)
        expected = own.filter(sense=sense)["weight"].sum() / own["weight"].sum()
        assert share == pytest.approx(expected, rel=1e-5)


def test_examples_and_show_cover_every_sense(db):
    senses = sorted(set(db.senses("pick up")["sense"]) - {0})
    shown = db.show("pick up")

    assert len(senses) > 1
    assert db.examples("pick up", limit=len(senses))["sense"].to_list() == senses
    assert shown.filter(section="sense")["item"].cast(int).to_list() == senses
    assert shown.filter(section="example")["value"].to_list()[: len(senses)] == senses


def test_each_sense_has_an_example_of_its_own(db):
    for sense, example in db.senses("pick up")["sense", "example"].iter_rows():
        assert example in db.examples("pick up", sense=sense)["sentence"]


def test_a_missing_sense_is_refused_with_the_remedy(db, sample):
    with pytest.raises(pvduck.UsageError, match=r"has no sense 9\. It has:"):
        db.examples("pick up", sense=9)
    with pytest.raises(pvduck.PvduckError, match='pvduck embed DB "pick up"'):
        sample.senses("picked up")


def test_a_snapshot_without_text_keeps_the_scores(db, tmp_path):
    db.snapshot(tmp_path / "counts.duckdb", text=False)
    with pvduck.open(tmp_path / "counts.duckdb") as shared:
        assert_frame_equal(shared.rank_prepositional(), db.rank_prepositional())
        assert_frame_equal(shared.rank_phrasal(corpus="fiction"), db.rank_phrasal(corpus="fiction"))


def test_the_teachers_list_goes_by_frequency_range_and_opacity(db, sample):
    listed = db.teaching_list(top=0).unique("entry", maintain_order=True)
    usefulness = listed["frequency"] * listed["range"].sqrt()
    scores = {f"{v} {p}": s for v, p, s in db.rank_phrasal()["verb", "particle", "score"].rows()}
    usefulness *= np.array([10 - scores[entry] for entry in listed["entry"]])

    assert set(listed["entry"]) == scores.keys()
    assert (usefulness.diff()[1:] <= 1e-9).all()
    assert sample.teaching_list(top=3)["example"].str.len_chars().min() > 0


def test_duckdb_1_4_gives_the_same_numbers(db, path, read_with_old_duckdb):
    views = read_with_old_duckdb(path, "")
    for view in ("senses", "read_uses", "phrasal_verbs", "verbs_to_teach"):
        expected = db.sql(f"from {view} order by all").rows()
        close = [[pytest.approx(x) if isinstance(x, float) else x for x in row] for row in expected]
        assert close == views[view] != []
