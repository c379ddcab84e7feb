import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from pvduck.errors import InputError, PvduckError, UsageError
from pvduck.ingest.listing import find_sources
from pvduck.ingest.parsing import model, parts, worker
from pvduck.ingest.parsing.shards import MANIFEST
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.readers.streams import zstd
from pvduck.ingest.sharding import annotate

OPTIONS = ReadOptions()
LONG, SHORT = "long.txt.conllu.zst", "more.short.txt.conllu.zst"


def load(*paths):
    """Each document's description and tokens."""
    documents = {}
    with find_sources(paths) as listing:
        for batch in listing.batches(listing.sources):
            for index, *token in batch.tokens.rows():
                documents.setdefault(batch.documents[index], []).append(token)
    return [(d.name, d.tagset, d.attributes, d.annotator, rows) for d, rows in documents.items()]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def parsed_parts(monkeypatch):
    seen = []

    def parse(model, work):
        seen.extend(work)
        return worker.parse(model, work)

    monkeypatch.setattr(parts, "parse", parse)
    return seen


def test_shards_load_as_the_text_does(texts, out, tmp_path, monkeypatch):
    pytest.importorskip("spacy")  # its imports subclass socket.socket
    monkeypatch.setattr(socket, "socket", None)
    table = tmp_path / "rows.csv"
    table.write_text('year,text\n1961,"Give\nup."\n1962,\n1963,!\n')
    (texts / "invisible.txt").write_text("\xad\n", "utf-8")
    steps = []
    summary = annotate([texts, table], out, OPTIONS, progress=lambda *step: steps.append(step))

    with find_sources([out]) as listing:
        assert listing.skipped == []
    documents = load(out)
    assert documents == load(texts, table)
    assert [(name, attributes) for name, _, attributes, _, _ in documents] == [
        ("long.txt", {}),
        ("more/short.txt", {}),
        ("rows.csv#1", {"year": "1961"}),
        ("rows.csv#3", {"year": "1963"}),
    ]
    assert all(document[3].startswith("en_core_web_sm 3.") for document in documents)
    assert " ".join(row[1] for row in documents[1][-1]) == "She referred to C # and _ in it ."
    assert summary.shards_written == 3
    assert [len(rows) for *_, rows in documents] == [8 * 3 * 9, 10, 3, 1]
    assert summary.skipped == [("invisible.txt", "holds no text")]
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]


def test_tokens_are_spacys_own(sample_texts):
    import spacy

    path = sample_texts / "news-flood.txt"
    docs = spacy.load("en_core_web_sm").pipe(filter(None, path.read_text("utf-8").splitlines()))
    assert [(row[:5], row[6:8]) for row in load(path)[0][-1]] == [
        (
            [word.is_sent_start, word.text, word.tag_, word.pos_, word.lemma_],
            [0 if word.dep_ == "ROOT" else word.head.i - word.sent.start + 1, word.dep_],
        )
        for doc in docs
        for word in doc
    ]


def test_processes_write_the_same_bytes(texts, out, tmp_path, contents):
    annotate([texts], out, ReadOptions(workers=1))
    annotate([texts], tmp_path / "pool", ReadOptions(workers=2))
    assert contents(out) == contents(tmp_path / "pool")
    assert sorted(contents(out)) == [MANIFEST, LONG, SHORT]


def test_a_script_without_a_main_guard_may_parse_in_a_thread(texts, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from concurrent.futures import ThreadPoolExecutor\n"
        "from pvduck.ingest.parsing import pools\n"
        "from pvduck.ingest.listing import find_sources\n"
        "pools.BYTES_PER_WORKER = 400\n"
        f"with find_sources([{str(texts)!r}]) as listing, ThreadPoolExecutor() as thread:\n"
        "    batches = thread.submit(list, listing.batches(listing.sources)).result()\n"
        "print(sum(len(batch.tokens) for batch in batches))\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (run.stdout, run.stderr) == ("226\n", "")


def test_a_run_resumes_within_a_file(texts, out, tmp_path, contents, parsed_parts):
    def interrupt(done, total):
        if len(parsed_parts) == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        annotate([texts], out, OPTIONS, progress=interrupt)
    with pytest.raises(InputError, match="found no corpus data"):
        load(out)
    annotate([texts], out, OPTIONS)
    assert len(parsed_parts) == 9
    again = annotate([texts], out, OPTIONS)
    assert (again.shards_written, again.shards_kept) == (0, 2)
    assert len(parsed_parts) == 9
    annotate([texts], tmp_path / "whole", OPTIONS)
    assert contents(out) == contents(tmp_path / "whole")


def test_a_changed_file_replaces_its_shard(texts, out, contents):
    annotate([texts], out, OPTIONS)
    (texts / "long.txt").write_text("Go on.")
    summary = annotate([texts], out, OPTIONS)
    assert (summary.shards_written, summary.shards_kept) == (1, 1)
    assert load(out) == load(texts)
    assert sorted(contents(out)) == [MANIFEST, LONG, SHORT]


def test_shards_of_other_files_are_set_aside_and_taken_back(texts, out, contents):
    annotate([texts], out, OPTIONS)
    (out / "mine.conllu.zst").write_bytes(zstd.compress(b""))
    before = contents(out)
    assert annotate([texts / "long.txt"], out, OPTIONS).set_aside == [SHORT]
    assert load(out) == load(texts / "long.txt")
    assert SHORT not in (out / MANIFEST).read_text()
    assert annotate([texts], out, OPTIONS).shards_written == 0
    assert contents(out) == before


def test_another_model_leaves_no_old_shard_even_if_interrupted(texts, out, tmp_path):
    annotate([texts], out, OPTIONS)
    pytest.importorskip("spacy").load(OPTIONS.model).to_disk(tmp_path / "model")
    options = ReadOptions(model=str(tmp_path / "model"))
    with pytest.raises(SystemExit):
        annotate([texts], out, options, progress=lambda *_: sys.exit())
    assert not list(out.glob("*.zst"))
    assert annotate([texts], out, options).shards_written == 2


def test_a_corrected_or_copied_shard_is_left_alone(texts, out, contents):
    annotate([texts], out, OPTIONS)
    shutil.copy(out / LONG, out / "copy.conllu.zst")
    with pytest.raises(PvduckError, match="is a copy of a shard"):
        annotate([texts], out, OPTIONS)
    (out / "copy.conllu.zst").unlink()
    (out / LONG).write_bytes(zstd.compress(zstd.decompress((out / LONG).read_bytes())))
    before = contents(out)
    with pytest.raises(PvduckError, match="does not list it as it is"):
        annotate([texts], out, OPTIONS)
    assert contents(out) == before


def test_stamped_shards_without_a_manifest_load_and_are_kept(texts, out, contents):
    annotate([texts], out, OPTIONS)
    (out / MANIFEST).unlink()
    for shard in out.iterdir():  # each ends in a skippable frame
        shard.write_bytes(shard.read_bytes() + b"P*M\x18\x30\0\0\0pvduck" + bytes(42))
    before = contents(out)
    assert load(out) == load(texts)
    with pytest.raises(PvduckError, match=r"earlier pvduck.*Write to another folder"):
        annotate([texts], out, OPTIONS)
    assert contents(out) == before


def test_half_a_line_in_the_manifest_loses_no_shard(texts, out):
    annotate([texts / "long.txt"], out, OPTIONS)
    with (out / MANIFEST).open("a") as manifest:
        manifest.write('["more.sh')
    assert annotate([texts], out, OPTIONS).shards_kept == 1
    assert annotate([texts], out, OPTIONS).shards_kept == 2


def test_files_of_one_name_and_copies(tmp_path, out):
    for folder, text in {"a": "Go on.", "b": "Give up.", "c": "Go on."}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "x.txt").write_text(text)
    summary = annotate([tmp_path / name for name in "abc"], out, OPTIONS)
    assert (summary.shards_written, summary.skipped) == (3, [])
    assert sorted(rows[0][1] for *_, rows in load(out)) == ["Give", "Go", "Go"]


def test_bad_input_is_found_before_any_parsing(texts, out, parsed_parts):
    (texts / "z.txt").write_bytes(b"The caf\xe9 shut.")
    with pytest.raises(InputError, match="--encoding"):
        annotate([texts], out, OPTIONS)
    assert not parsed_parts and not out.exists()


def test_arguments_are_checked(texts, out):
    with pytest.raises(UsageError, match="lies in the input folder"):
        annotate([texts], texts / "out", OPTIONS)
    with pytest.raises(PvduckError, match="cannot write"):
        annotate([texts / "more"], texts / "long.txt" / "out", OPTIONS)
    with pytest.raises(InputError, match="already annotated"):
        annotate([Path(__file__).parents[3] / "fixtures/formats/ud.conllu"], out, OPTIONS)


def test_what_is_missing_comes_with_its_install_command(tmp_path, monkeypatch):
    with pytest.raises(PvduckError, match=r"(?s)spacy download en_none\n.*spacy-model-en_none"):
        model.identify("en_none")
    with pytest.raises(PvduckError, match="not the folder of a spaCy model"):
        model.identify(str(tmp_path))
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(PvduckError, match=r"pip install .*\[text\]"):
        model.identify("en_core_web_sm")
