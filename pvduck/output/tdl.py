"""Lexicon entries in TDL, after those of the English Resource Grammar."""

import re
from collections import Counter

import polars as pl

from pvduck.errors import UsageError
from pvduck.inputs.frames import LEXICAL_TYPES
from pvduck.text import one_line

# The onset decides between "a" and "an", so it follows the sound: an honoured, a united.
_VOWEL_SOUND = re.compile(r"(?!eu|one|u[rst][aeiu]|uni[foqstv])[aeiou]|hono|heir")


def lexicon_tdl(entries: pl.DataFrame, orth_feature: str = "ORTH") -> str:
    """An entry for each row of verb, particle, preposition, frame and example.

    Older grammars call the orthography STEM.
    """
    if not re.fullmatch(r"[A-Za-z][\w-]*", orth_feature):
        raise UsageError(f"{orth_feature!r} is not a TDL feature. Use ORTH or STEM.")
    uses: Counter[str] = Counter()
    blocks = []
    columns = entries.select("verb", "particle", "preposition", "frame", "example")
    for verb, particle, preposition, frame, example in columns.rows():
        keys = _keys(verb, particle, preposition, frame)
        name = re.sub(r"\W+", "_", " ".join([verb, *keys.values()]).lower()).strip("_")
        uses[name] += 1
        # The ERG's own identifiers end in _v1, and a second definition would replace the first.
        identifier = f"{name}_pv{uses[name]}"
        comment = f"; {one_line(example)}\n" if example else ""
        blocks.append(comment + _entry(identifier, verb, keys, frame, orth_feature))
    return "\n".join(blocks)


def _keys(verb: str, particle: str | None, preposition: str | None, frame: str) -> dict[str, str]:
    """The word that heads the first complement and the second, where the verb selects one."""
    complements = re.sub(r"\bP NP", "PP", str(frame)).split()[1:]
    selected = {"Prt": particle, "PP": preposition}
    keys = {
        key: selected[complement] or ""
        for key, complement in zip(("--COMPKEY", "--OCOMPKEY"), complements, strict=False)
        if complement in selected
    }
    if frame not in LEXICAL_TYPES or not all(keys.values()):
        entry = " ".join(filter(None, (verb, particle, preposition)))
        choices = ", ".join(LEXICAL_TYPES)
        raise UsageError(f"{entry!r} cannot have the frame {frame!r}. The frames are {choices}.")
    return keys


def _entry(identifier: str, verb: str, keys: dict[str, str], frame: str, orth: str) -> str:
    sense = "-".join(map(_joined, keys.values()))
    features = [f"{key} {_symbol(f'_{_joined(word)}_p_sel_rel')}" for key, word in keys.items()]
    features.append(f"KEYREL.PRED {_string(f'_{_joined(verb)}_v_{sense}_rel')}")
    lexical_keys = (",\n" + " " * 20).join(features)
    return (
        f"{identifier} := {LEXICAL_TYPES[frame]} &\n"
        f" [ {orth} < {', '.join(map(_string, verb.split(' ')))} >,\n"
        f"   SYNSEM [ LKEYS [ {lexical_keys} ],\n"
        f"            PHON.ONSET {'voc' if _VOWEL_SOUND.match(verb) else 'con'} ] ].\n"
    )


def _joined(words: str) -> str:
    """Underscores divide the fields of a predicate, so its words are joined by +."""
    return re.sub(r"[\s_]", "+", words)


def _symbol(text: str) -> str:
    return text if re.fullmatch(r"[\w+-]+", text) else _string(text)


def _string(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", one_line(text)) + '"'
