"""Lists of verbs or prepositions, and gold lists of verb-preposition pairs."""

from pathlib import Path
from typing import Literal

import polars as pl

from pvduck.inputs.entries import Entries, is_word, words
from pvduck.inputs.inflections import as_lemmas

# Enough to tell one complex preposition ("in front of") from several words on a line.
_LAST_WORDS = {"of", "to", "for", "from", "with", "as", "on", "than", "between", "against"}


def read_words(path: Path, kind: Literal["verb", "preposition"] | None = None) -> list[str]:
    """The distinct words of a list, in its order. `kind` picks a column where there are two."""
    entries = Entries(path)
    table, columns = entries.table, entries.columns
    wanted = {"verb": entries.verb, "preposition": entries.preposition, None: None}[kind]
    if wanted is not None:
        columns = [wanted]
    elif not table.header:
        entries.complete()
    is_running = not table.header and len(table.rows) == 1  # "as, at, by" on one line
    if len(columns) > 1 and not is_running:
        raise table.error(
            "has several columns of words. Write one word a line, or name the column to use "
            "'verb' or 'preposition'.",
            table.header or table.rows[0],
        )
    found = []
    for row in table.rows:
        for cell in row.cells if is_running else [row.cells[columns[0]]]:
            parts = words(cell)
            if is_running and not any(map(is_word, parts)):
                continue  # a count beside the only word
            if kind != "verb" and _is_complex_preposition(parts):
                parts = [" ".join(parts)]
            elif not all(map(is_word, parts)) or (len(parts) > 1 and not is_running):
                problem = f"expected one word, but found {cell[:60]!r}. Write one word a line."
                raise table.error(problem, row)
            found.extend(parts)
    if not found:
        raise table.error("has no words. Write one word a line.")
    return list(dict.fromkeys(as_lemmas(path, found) if kind == "verb" else found))


def read_pairs(path: Path) -> pl.DataFrame:
    """The distinct verb-preposition pairs of a gold list, in its order."""
    entries = Entries(path)
    if entries.particle is not None and entries.preposition is None:
        raise entries.table.error(
            "has a column of particles, but a gold list pairs verbs with prepositions. Ratings of "
            "phrasal verbs go to `evaluate phrasal`. If these are prepositions, name the column "
            "'preposition'.",
            entries.table.header,
        )
    entries.complete()
    pairs = dict.fromkeys(entries.pairs("preposition"))
    return pl.DataFrame(list(pairs), ["verb", "preposition"], orient="row")


def _is_complex_preposition(parts: list[str]) -> bool:
    is_run_of_prepositions = {*_LAST_WORDS, "at", "by", "in"}.intersection(parts[1:-1])
    return 1 < len(parts) <= 4 and parts[-1] in _LAST_WORDS and not is_run_of_prepositions
