"""The reference data, and databases made from it that are kept between runs."""

import os
from pathlib import Path

import pvduck

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("PVDUCK_DATA", ROOT.parent / "shared" / "data"))
GOLD = DATA / "gold"
PARSED = {name: DATA / "corpora" / f"{name}.conllu.zst" for name in ("oanc", "gutenberg", "eltec")}
TAGGED = {name: DATA / "corpora" / name for name in ("brown", "conll2000")}


def database(path: Path, corpora: dict[str, Path]) -> Path:
    """Loading what is already there changes nothing, so only the first call takes time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with pvduck.open(path, write=True) as db:
        for name, source in corpora.items():
            db.load(source, corpus=name)
    return path


def markdown(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) + "\n"
