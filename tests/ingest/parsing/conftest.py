from importlib.util import find_spec
from pathlib import Path

import pytest

from pvduck.ingest.parsing import parts

SAMPLE = Path(__file__).parents[3] / "fixtures" / "sample" / "text"


@pytest.fixture(autouse=True)
def needs_model():
    for module in ("spacy", "loky", "en_core_web_sm"):
        if find_spec(module) is None:
            pytest.skip(f"{module} is not installed")


@pytest.fixture
def sample_texts():
    return SAMPLE


@pytest.fixture
def texts(tmp_path, monkeypatch):
    """A folder whose long.txt has a part for each paragraph."""
    monkeypatch.setattr(parts, "PART_CHARACTERS", 100)
    folder = tmp_path / "texts"
    (folder / "more").mkdir(parents=True)
    (folder / "long.txt").write_text(
        "".join(f"On day {n} they carried out the plan. " * 3 + "\n\n" for n in range(8))
    )
    (folder / "more" / "short.txt").write_text("She re\xadferred\tto C#\nand _ in it.\n", "utf-8")
    return folder


@pytest.fixture
def contents():
    """Everything in a folder, hidden or not."""
    return lambda folder: {
        str(path.relative_to(folder)): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }
