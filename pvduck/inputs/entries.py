"""The multiword verb that each row of a table names, in one column or several."""

import re
from pathlib import Path
from unicodedata import normalize

from pvduck.delimited import Row
from pvduck.errors import UsageError
from pvduck.frames import FRAMES, frame_named
from pvduck.inputs.inflections import as_lemmas
from pvduck.inputs.user_table import UserTable, read_table

VERB_NAMES = (
    *("verb", "verbs", "lemma", "lemmas", "verb lemma", "headword"),
    *("phrasal verb", "phrasal verbs", "prepositional verb", "prepositional verbs", "phrasal"),
    *("verb particle", "verb preposition", "multiword verb", "mwe", "vpc", "entry", "expression"),
)
PARTICLE_NAMES = ("particle", "particles", "prt")
PREPOSITION_NAMES = ("preposition", "prepositions", "prep")

_WEAK_VERB_NAMES = ("v", "word", "words", "phrase", "item", "candidate")
_SURE_NAMES = {*VERB_NAMES, *PARTICLE_NAMES, *PREPOSITION_NAMES} - {"prep"}  # prep is a verb too
_WORD = re.compile(r"(?=[\d'.&/-]*[^\W\d_])[\w'.&/-]+")
_NO_WORD = re.compile(r"[\d.,:%#?+–—-]*|NA|N/A|n/a|NaN")  # a count, a rating or a bullet
_PLACEHOLDERS = {"sb", "sth", "sb/sth", "sth/sb", "somebody", "someone", "something"}
_TOTALS = {"total", "totals", "sum", "mean", "average"}


class Entries:
    """A table, and the columns of it that spell a verb and what follows the verb."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.table = table = read_table(path, _SURE_NAMES, (*_WEAK_VERB_NAMES, "prep"), data)
        if len(table.rows) > 1 and _is_total(table.rows[-1]):
            table.rows.pop()
        self.verb = table.find(*VERB_NAMES, *_WEAK_VERB_NAMES)
        self.particle = table.find(*PARTICLE_NAMES)
        self.preposition = table.find(*PREPOSITION_NAMES)
        self.columns = [c for c in (self.verb, self.particle, self.preposition) if c is not None]
        if table.is_spaced:
            for row in table.rows:
                self._rejoin(row)
        table.square()
        self.columns = self.columns or [_first_column_of_words(table)]

    def complete(self) -> None:
        """Add the column that a lone verb or particle column needs, whatever its name."""
        if len(self.columns) > 1:
            return
        (column,), table = self.columns, self.table
        if table.header and self.verb is None:
            problem = "no column is named 'verb'. Give that name to the column of verbs."
            raise table.error(problem, table.header)
        followed = [r.cells for r in table.rows if any(map(_is_text, r.cells[column + 1 :][:1]))]
        # Words beside a lone verb complete it. Beside a whole phrase, they are a note.
        if 2 * sum(len(words(cells[column])) == 1 for cells in followed) > len(followed):
            self.columns.append(column + 1)

    def words(self, row: Row) -> list[str]:
        """The words of the row's entry, verb first."""
        cells = [row.cells[column] for column in self.columns]
        found = words(" ".join(cells))
        if len(cells) > 1 and any(cells[1:]) and len(cells[0].split()) == 1:
            # A verb in a cell of its own may be any token that a corpus has.
            found = [fold(cells[0]), *words(" ".join(cells[1:]))]
            is_sound = cells[0].isprintable() and all(map(is_word, found[1:]))
        else:
            is_sound = all(map(is_word, found))
        if not (is_sound and found and cells[0]):
            raise self.error(row, "words")
        return found

    def phrase(self, row: Row, second: str) -> str:
        """The row's entry, which must have a `second` word."""
        if len(found := self.words(row)) < 2:
            raise self.error(row, f"a verb and a {second}")
        return " ".join(found)

    def pairs(self, second: str) -> list[tuple[str, str]]:
        """For each row, the verb's lemma, and the rest as one string."""
        phrases = as_lemmas(self.table.path, (self.phrase(row, second) for row in self.table.rows))
        return [phrase.partition(" ")[::2] for phrase in phrases]

    def error(self, row: Row, expected: str) -> Exception:
        found = " ".join(row.cells[column] for column in self.columns).strip()
        return self.table.error(
            f"expected {expected}, such as 'look up' or 'refer to', but found {found[:60]!r}. "
            "Correct the row, or delete it.",
            row,
        )

    def _rejoin(self, row: Row) -> None:
        """Undo the split at spaces within the entry."""
        if self.table.header:
            start = max(self.columns)
            end = start + 1 + len(row.cells) - len(self.table.header.cells)
        else:
            flags = [not _NO_WORD.fullmatch(cell) for cell in row.cells]
            start = flags.index(True) if True in flags else 0
            end = [*flags, False].index(False, start)
        if end > start:
            row.cells[start:end] = [" ".join(row.cells[start:end])]


def fold(text: str) -> str:
    """Text as lemmas are spelled: lower case, plain letters, straight apostrophes."""
    return normalize("NFKC", text).lower().replace("’", "'").strip()


def words(text: str) -> list[str]:
    """The words of `call in`, `call+in`, `call_in` or `to call sb in`."""
    found = re.sub(r"[+_()]", " ", fold(text).rstrip(".,;")).split()
    found = [word for word in found if word not in _PLACEHOLDERS] or found
    return found[1:] if len(found) > 2 and found[0] == "to" else found


def read_frame(table: UserTable, row: Row, column: int | None) -> str | None:
    """The frame that a row gives, if any."""
    if column is None or not (cell := row.cells[column]):
        return None
    try:
        return frame_named(cell[:40], FRAMES)
    except UsageError as error:
        raise table.error(f"{error} Or leave the cell empty.", row) from None


def is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(text))


def _is_text(cell: str) -> bool:
    found = words(cell)
    return bool(found) and all(map(is_word, found)) and not _NO_WORD.fullmatch(cell)


def _has_words(table: UserTable, column: int) -> bool:
    """Whether most cells are words. Ids such as `pv12` are not."""
    cells = [cell for cell in table.column(column) if _is_text(cell) and not cell[-1].isdigit()]
    return 2 * len(cells) >= len(table.rows)


def _first_column_of_words(table: UserTable) -> int:
    return next((c for c in range(len(table.rows[0].cells)) if _has_words(table, c)), 0)


def _is_total(row: Row) -> bool:
    first, *rest = [cell for cell in row.cells if cell]
    is_label = first[0].isupper() and fold(first).rstrip(":") in _TOTALS
    return is_label and len(row.cells) > 1 and not any(map(_is_text, rest))
