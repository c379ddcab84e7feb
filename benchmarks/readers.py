"""Time each reader, and a complete load, against NLTK's reader of the same files.

    python benchmarks/readers.py --tokens 10000000 [FIXTURE...]

Each corpus repeats a file of fixtures/formats/, with its nouns respelled so that the vocabulary
grows as Zipf's law has it. It is written twice: as one file, and as files of about 2,300 tokens,
the size of the Brown Corpus's. Times are wall-clock, without imports.
"""

import argparse
import re
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from nltk.corpus import reader

import pvduck
from pvduck.ingest.listing import find_sources

FIXTURES = Path(__file__).parent.parent / "fixtures" / "formats"
TOKENS_IN_FIXTURE = 92
COPIES_IN_SMALL_FILE = 25
NOUN = re.compile(r"\b(map|well|search|fox|shed|gate|key|harvest|water|heat|drought|rain)(?=[\W_])")

NltkReader = Callable[[str], Iterable[Any]]
NLTK_READERS: dict[str, NltkReader | None] = {
    "ud.conllu": None,
    "conll-x.conll": lambda root: reader.DependencyCorpusReader(root, ".*").tagged_words(),
    "chunked.txt": lambda root: reader.ConllChunkCorpusReader(root, ".*", None).iob_words(),
    "brown.txt": lambda root: reader.TaggedCorpusReader(root, ".*").tagged_words(),
    "penn.pos": lambda root: reader.ChunkedCorpusReader(root, ".*").tagged_words(),
    "penn.mrg": lambda root: reader.BracketParseCorpusReader(root, ".*").tagged_words(),
    "sketch-engine.vert": None,
    "coca-wlp.txt": None,
    "bnc.xml": lambda root: reader.BNCCorpusReader(root, ".*").tagged_words(c5=True),
    "bnc2014.xml": None,
}


def write_corpus(name: str, tokens: int, large: Path, small: Path) -> int:
    """Write the two copies of a corpus, and return the number of tokens in each."""
    lines = (FIXTURES / name).read_text("utf-8").splitlines(keepends=True)
    header = {"bnc.xml": 3, "ud.conllu": 2}.get(name, int(lines[0].startswith(("<", "#"))))
    footer = len(lines) - lines[-1].startswith("</")
    start, body, end = map("".join, (lines[:header], lines[header:footer], lines[footer:]))
    body += "\n" * (name == "penn.pos")
    template = NOUN.sub(r"\1{}", body * COPIES_IN_SMALL_FILE)
    random = np.random.default_rng(0)
    files = max(1, round(tokens / (TOKENS_IN_FIXTURE * COPIES_IN_SMALL_FILE)))
    with (large / name).open("w", encoding="utf-8") as whole:
        whole.write(start)
        for number in range(files):
            text = template.format(*random.zipf(1.2, template.count("{}")) % 50_000)
            whole.write(text)
            (small / f"{number:06}").write_text(start + text + end, "utf-8")
        whole.write(end)
    return files * COPIES_IN_SMALL_FILE * TOKENS_IN_FIXTURE


def read(folder: Path) -> int:
    with find_sources([folder]) as listing:
        return sum(len(batch.tokens) for batch in listing.batches(listing.sources))


def load(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        pvduck.open(Path(scratch, "corpus.duckdb"), write=True) as database,
    ):
        database.load([folder])


def timed(job: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def measure(name: str, size: int) -> list[str]:
    with tempfile.TemporaryDirectory() as large, tempfile.TemporaryDirectory() as small:
        tokens = write_corpus(name, size, Path(large), Path(small))
        one, found = timed(lambda: read(Path(large)))
        many, found_in_many = timed(lambda: read(Path(small)))
        assert found == found_in_many == tokens
        loading, _ = timed(lambda: load(Path(small)))
        speeds = [f"{tokens / seconds / 1e6:.2f}" for seconds in (one, many, loading)]
        nltk_reader = NLTK_READERS[name]
        if nltk_reader is None:
            return [name, *speeds, "", "", ""]
        nltk.data.path.append(small)  # NLTK reads only under its data folders
        theirs, _ = timed(lambda: sum(1 for _ in nltk_reader(small)))
        ratios = [f"{theirs / many:.1f}", f"{theirs / loading:.1f}"]
        return [name, *speeds, f"{tokens / theirs / 1e6:.2f}", *ratios]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the readers against NLTK's.")
    parser.add_argument("fixtures", nargs="*", default=list(NLTK_READERS))
    parser.add_argument("--tokens", type=int, default=10_000_000)
    arguments = parser.parse_args()
    load(FIXTURES)  # so that no timing includes an import
    print("Millions of tokens a second. The load and NLTK read the small files.\n")
    print("| sample | one file | small files | load | NLTK | reader / NLTK | load / NLTK |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name in arguments.fixtures:
        print(f"| {' | '.join(measure(name, arguments.tokens))} |", flush=True)


if __name__ == "__main__":
    main()
