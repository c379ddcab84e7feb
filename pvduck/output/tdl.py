"""Lexicon entries in TDL, after those of the English Resource Grammar."""

import re

import polars as pl

from pvduck.errors import UsageError, warn_of
from pvduck.frames import LEXICAL_TYPES
from pvduck.output.erg_relations import RELATIONS, has_meaning
from pvduck.text import one_line

# The onset decides between "a" and "an", so it follows the sound: an honoured, a united.
_VOWEL_SOUND = re.compile(r"(?!eu|one|u[rst][aeiu]|uni[foqstv])[aeiou]|hono|heir")

# A word's usual frames get the lowest numbers. Users' grammars and treebanks refer to the
# identifiers, so these lists must stay as they are.
_CHIEFLY_PARTICLE = re.compile(
    "ahead|along|apart|around|aside|away|back|down|forth|forward|off|out|round|together|up"
)
_PARTICLE_FRAMES = ["V Prt", "V Prt NP"]
_PREPOSITION_FRAMES = ["V P NP", "V NP P NP"]


def lexicon_tdl(entries: pl.DataFrame, orth_feature: str = "ORTH") -> str:
    """An entry for each row of verb, particle, preposition, frame and example.

    Older grammars call the orthography STEM.
    """
    if not re.fullmatch(r"[A-Za-z][\w-]*", orth_feature):
        raise UsageError(f"{orth_feature!r} is not a TDL feature. Use ORTH or STEM.")
    blocks = []
    lacking: set[str] = set()
    columns = entries.select("verb", "particle", "preposition", "frame", "example")
    for verb, particle, preposition, frame, example in columns.rows():
        keys = _keys(verb, particle, preposition, frame)
        untyped = [word for word in keys.values() if word not in RELATIONS]
        lacking.update(untyped)
        comments = filter(None, [example, *map(_advice, untyped)])
        heading = "".join(f"; {one_line(comment)}\n" for comment in comments)
        blocks.append(heading + _entry(verb, keys, frame, orth_feature))
    warn_of(sorted(lacking), "The ERG has no type for some words; see the comments in the TDL")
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


def _entry(verb: str, keys: dict[str, str], frame: str, orth: str) -> str:
    words = list(keys.values())
    lexical_type = LEXICAL_TYPES[frame]
    if has_meaning(_relation(words[-1])):
        lexical_type = lexical_type.replace("_e_le", "_le")  # e is for an empty preposition
    sense = "-".join(map(_joined, words))
    features = [f"{key} {_symbol(_relation(word))}" for key, word in keys.items()]
    features.append(f"KEYREL.PRED {_string(f'_{_joined(verb)}_v_{sense}_rel')}")
    lexical_keys = (",\n" + " " * 20).join(features)
    return (
        f"{_identifier(verb, words, frame)} := {lexical_type} &\n"
        f" [ {orth} < {', '.join(map(_string, verb.split(' ')))} >,\n"
        f"   SYNSEM [ LKEYS [ {lexical_keys} ],\n"
        f"            PHON.ONSET {'voc' if _VOWEL_SOUND.match(verb) else 'con'} ] ].\n"
    )


def _identifier(verb: str, words: list[str], frame: str) -> str:
    """A name that no other entry has, in this export or any other."""
    if len(words) == 2:
        frames = [frame]
    elif _CHIEFLY_PARTICLE.fullmatch(words[0]):
        frames = _PARTICLE_FRAMES + _PREPOSITION_FRAMES
    else:
        frames = _PREPOSITION_FRAMES + _PARTICLE_FRAMES
    name = "_".join("".join(map(_escaped, word)) for word in [verb, *words])
    # The ERG's own identifiers end in _v1, and a second definition would replace the first.
    return f"{name}_pv{frames.index(frame) + 1}"


def _escaped(character: str) -> str:
    """TDL ignores case, so a capital is written as its code, like a mark: ' is *27*."""
    if character == "-" or (character.isalnum() and character == character.upper().lower()):
        return character
    return "+" if character == " " else f"*{ord(character):x}*"


def _relation(word: str) -> str:
    return RELATIONS.get(word, f"_{_joined(word)}_p_sel_rel")


def _advice(word: str) -> str:
    relation = _relation(word)
    if _symbol(relation) != relation:
        return f"The ERG has no type for {_string(word)}, and no type can have that name."
    return f"The ERG has no type for {_string(word)}. Add: {relation} := selected_prep_rel."


def _joined(words: str) -> str:
    """Underscores divide the fields of a predicate, so its words are joined by +."""
    return re.sub(r"[\s_]", "+", words)


def _symbol(text: str) -> str:
    return text if re.fullmatch(r"[\w+-]+", text) else _string(text)


def _string(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", one_line(text)) + '"'
