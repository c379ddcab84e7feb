import json
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import pvduck

ROOT = Path(__file__).parent.parent

READ_EVERY_VIEW = """
import importlib.util, json, sys
import duckdb

assert duckdb.__version__.startswith("1.4.") and not importlib.util.find_spec("pvduck")
path, alias = sys.argv[1:]
if alias:
    db = duckdb.connect()
    db.execute(f"attach '{path}' as {alias} (read_only)")
else:
    db = duckdb.connect(path, read_only=True)
name = "replace(schema_name || '.' || view_name, 'main.', '')"
views = db.sql(f"select {name} from duckdb_views() where not internal").fetchall()
prefix = alias + "." if alias else ""
rows = {view: db.sql(f"from {prefix}{view} order by all").fetchall() for view, in views}
print(json.dumps(rows, default=float))
"""

settings.register_profile("quick", max_examples=30, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not os.environ.get("PVDUCK_SLOW_TESTS"):
        pytest.skip("takes seconds: set PVDUCK_SLOW_TESTS=1")


@pytest.fixture(scope="session")
def reference_data():
    folder = Path(os.environ.get("PVDUCK_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("no reference data: set PVDUCK_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def sample_file():
    return ROOT / "fixtures" / "sample.conllu"


@pytest.fixture(scope="session")
def sample_path(tmp_path_factory, sample_file):
    """The loaded sample. Tests that write take `sample_copy`."""
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    with pvduck.open(path, write=True) as db:
        db.load(sample_file)
    return path


@pytest.fixture
def sample(sample_path):
    with pvduck.open(sample_path) as db:
        yield db


@pytest.fixture
def sample_copy(sample_path, tmp_path):
    return Path(shutil.copy(sample_path, tmp_path / "sample.duckdb"))


@pytest.fixture(scope="session")
def empty_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "empty.duckdb"
    pvduck.open(path, write=True).close()
    return path


@pytest.fixture
def new_database(empty_path, tmp_path):
    """Opens empty databases for writing. Copying one is quicker than creating it."""
    opened = []

    def open_new(**options):
        path = shutil.copy(empty_path, tmp_path / f"new{len(opened)}.duckdb")
        opened.append(pvduck.open(path, write=True, **options))
        return opened[-1]

    yield open_new
    for db in opened:
        db.close()


@pytest.fixture
def corpus(new_database, tmp_path):
    """Loads sentences such as "[NP Kim/NNP] [VP referred/VBD] [PP to/TO] ./.".

    Without brackets, the chunker finds the chunks.
    """

    def load(*sentences):
        path = tmp_path / "corpus.txt"
        path.write_text("\n\n".join(map(_as_columns, sentences)) + "\n", encoding="utf-8")
        db = new_database()
        db.load(path, corpus="all", format="chunked" if "[" in sentences[0] else "vertical")
        return db

    return load


def _as_columns(sentence):
    lines = []
    for kind, inside, outside in re.findall(r"\[(\w+) ([^\]]+)\]|(\S+)", sentence):
        for place, token in enumerate((inside or outside).split()):
            chunk = f"{'I' if place else 'B'}-{kind}" if kind else "O"
            lines.append("\t".join(token.rsplit("/", 1) + [chunk] * ("[" in sentence)))
    return "\n".join(lines)


@pytest.fixture(scope="session")
def run():
    """Runs the command line in a process of its own, and checks its exit code."""

    def run_pvduck(*arguments, code=0, **options):
        command = [sys.executable, "-m", "pvduck", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == code, done.stderr
        return done

    return run_pvduck


@pytest.fixture(scope="session")
def read_with_old_duckdb():
    if not (python := os.environ.get("PVDUCK_OLD_PYTHON")):
        pytest.skip("no DuckDB 1.4: set PVDUCK_OLD_PYTHON")

    def read(path, alias):
        command = [python, "-I", "-c", READ_EVERY_VIEW, path, alias]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read


@pytest.fixture(scope="session")
def make_model(tmp_path_factory):
    """Saves a tiny BERT with random weights, which spells every word letter by letter."""
    torch = pytest.importorskip("torch", reason="needs the extra embed")
    transformers = pytest.importorskip("transformers")

    def make(seed):
        folder = tmp_path_factory.mktemp("models") / f"tiny{seed}"
        letters = [*string.ascii_lowercase, *(f"##{one}" for one in string.ascii_lowercase)]
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters]
        vocabulary = {piece: number for number, piece in enumerate(pieces)}
        transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
        torch.manual_seed(seed)
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
        config = transformers.BertConfig(vocab_size=len(pieces), num_hidden_layers=6, **sizes)
        transformers.BertModel(config).save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_model(make_model):
    return make_model(0)


@pytest.fixture(scope="session")
def read_path(sample_path, tiny_model, tmp_path_factory):
    """The sample with two subcorpora, read by the tiny model."""
    path = shutil.copy(sample_path, tmp_path_factory.mktemp("read") / "read.duckdb")
    with pvduck.open(path, write=True) as db:
        db.subcorpus("fiction", {"genre": "fiction"})
        db.subcorpus("news", {"genre": "news"})
        db.embed(model=tiny_model)
    return path
