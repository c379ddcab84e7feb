"""The multiword verbs that a lexicon has: a plain list, WordNet's index.verb, or TDL."""

import re
from collections.abc import Iterator
from pathlib import Path

from pvduck.errors import InputError, warn_of
from pvduck.inputs.entries import Entries, read_frame
from pvduck.inputs.files import decode, read_bytes
from pvduck.inputs.inflections import as_lemmas
from pvduck.inputs.tdl import tdl_entries

_TDL = re.compile(rb"(?m)^[\w*+-]+\s*:=")
_WORDNET = r"(?m)^(\S+) v \d+ \d+ .*\d{8}"
_OTHER_ANALYSIS = {"V Prt P NP": "V P NP", "V P NP": "V Prt P NP"}


def read_lexicon(path: Path) -> set[str]:
    """Entries such as "refer to" and "put up with". One-word verbs are left out."""
    return {entry for entry, _ in read_known(path)}


def read_known(path: Path) -> list[tuple[str, str | None]]:
    """The distinct entries with their frames, which are None where the file gives none."""
    known = dict.fromkeys(found for found in _entries(path) if " " in found[0])
    if not known:
        raise InputError(
            path,
            "has no multiword verb. Give a list with entries such as 'refer to', WordNet's "
            "index.verb, or a TDL lexicon with ERG types such as v_pp_e_le.",
        )
    return list(known)


def covered_entries(path: Path) -> list[tuple[str, str | None]]:
    """The known entries and frames. Taggers differ, so run out + of covers run + out of too."""
    known = read_known(path)
    return known + [
        (entry, _OTHER_ANALYSIS[frame])
        for entry, frame in known
        if frame in _OTHER_ANALYSIS and entry.count(" ") > 1
    ]


def _entries(path: Path) -> Iterator[tuple[str, str | None]]:
    data = read_bytes(path)
    if path.suffix.lower() == ".tdl" or _TDL.search(data):
        yield from tdl_entries(path, decode(path, data))
    elif re.search(_WORDNET.encode(), data):
        for lemma in re.findall(_WORDNET, decode(path, data)):
            yield lemma.replace("_", " ").lower(), None
    else:
        entries = Entries(path, data)
        entries.complete()
        table, frame = entries.table, entries.table.find("frame")
        listed = as_lemmas(path, (" ".join(entries.words(row)) for row in table.rows))
        warn_of([one for one in listed if " " not in one], f"{path}: one-word verbs, left out")
        yield from zip(listed, (read_frame(table, row, frame) for row in table.rows), strict=True)
