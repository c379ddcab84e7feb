"""The reference data, and databases made from it that are kept between runs."""

import os
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import pvduck

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("PVDUCK_DATA", ROOT.parent / "shared" / "data"))
GOLD = DATA / "gold"
LABELS = ROOT / "benchmarks" / "labels"
FOLDS = 5
PARSED = {name: DATA / "corpora" / f"{name}.conllu.zst" for name in ("oanc", "gutenberg", "eltec")}
TAGGED = {name: DATA / "corpora" / name for name in ("brown", "conll2000")}


def database(path: Path, corpora: dict[str, Path]) -> Path:
    """Loading what is already there changes nothing, so only the first call takes time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with pvduck.open(path, write=True) as db:
        for name, source in corpora.items():
            db.load(source, corpus=name)
    return path


def folds_of(entries: Iterable[str], split: int = 0) -> NDArray[np.intp]:
    """All the entries of one verb are in one fold. Each `split` deals the verbs anew."""
    return np.array([zlib.crc32(entry.split()[0].encode(), split) % FOLDS for entry in entries])


def markdown(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) + "\n"
