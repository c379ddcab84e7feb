"""Everything is counted by lemma, so "refers to" in a user's list would match nothing."""

from collections.abc import Iterable
from pathlib import Path

from pvduck.errors import warn_of
from pvduck.ingest.annotate.lemmas import dictionary_lemmas


def as_lemmas(path: Path, entries: Iterable[str]) -> list[str]:
    """The entries, each with the lemma of its verb where that is certain. Says what it changed."""
    found, changed, unclear = [], {}, {}
    for entry in entries:
        verb, space, rest = entry.partition(" ")
        lemmas = lemmas_of_inflected(verb)
        found.append(lemmas[0] + space + rest if len(lemmas) == 1 else entry)
        if len(lemmas) == 1:
            changed[entry] = f"{entry} as {found[-1]}"
        elif lemmas:
            unclear[entry] = f"{entry} ({' or '.join(lemmas)})"
    warn_of(changed.values(), f"{path}: inflected verbs, read as their lemmas")
    warn_of(unclear.values(), f"{path}: inflected verbs with several lemmas, left as they are")
    return found


def lemmas_of_inflected(verb: str) -> tuple[str, ...]:
    """Empty for a word that is itself a lemma, as "found" is, or that the dictionary lacks."""
    lemmas = dictionary_lemmas(verb) if verb.isalpha() else ()
    return () if verb in lemmas else lemmas
