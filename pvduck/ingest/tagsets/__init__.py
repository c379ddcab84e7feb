"""Map the tags of each tagset to word classes, through the tables in tables/."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from pvduck.ingest.tagsets.word_classes import WordClass

# Where tags fit several tagsets, the earlier one is taken.
TAGSETS = ("penn", "upos", "c5", "c7", "brown")

# What follows the tag proper: other candidates (NN|JJ, VVN-AJ0, vvd_vvn), marks of rarity (nn1@),
# and Brown's contractions (pps+bez), negations (do*) and titles (nn-tl).
_DECORATION = re.compile(r"(?<=.)[-|^_@%+*].*")
# CLAWS gives each word of a multiword unit the unit's tag, its length and the word's place in it.
_DITTO = re.compile(r"(?P<tag>.+)(?P<length>[2-9])(?P<place>[1-9])")


@lru_cache(maxsize=1 << 14)
def word_class(tagset: str, tag: str | None, upos: str | None) -> WordClass:
    """The class of a tag or, where the tag is missing or of another tagset, that of the UPOS."""
    universal = tag_class("upos", upos) if upos else None
    own = tag_class(tagset, tag) if tag else None
    # Treebanks that mix tagsets also write POS for an adjective's positive degree.
    is_false_friend = own is WordClass.GENITIVE and universal is WordClass.ADJECTIVE
    if universal is not None and (own is None or is_false_friend or tagset == "upos"):
        return universal
    return own or WordClass.OTHER


@lru_cache(maxsize=1 << 14)
def tag_class(tagset: str, tag: str) -> WordClass | None:
    """The class of a tag in either case, or None if the tagset does not have it."""
    table = _table(tagset)
    tag = tag.strip().upper()
    if tag in table:
        return table[tag]
    tag = _DECORATION.sub("", tag.lstrip("^"))
    if tag not in table and not any(map(str.isalnum, tag)):
        return None if tag in ("", "_") else WordClass.PUNCTUATION
    ditto = _DITTO.fullmatch(tag) if tagset == "c7" else None
    if ditto is None:
        return table.get(tag)
    unit = table.get(ditto["tag"])
    # The words of a complex preposition are classed as other tagsets class them, and joined later.
    if unit is WordClass.PREPOSITION and ditto["place"] != ditto["length"]:
        if ditto["length"] == "2":
            return WordClass.ADVERB  # "away from"
        if ditto["place"] != "1":
            return WordClass.NOUN  # "in front of"
    return unit


def is_in_adverb(tagset: str, tag: str | None, word: str) -> bool:
    """Whether CLAWS tags the word as part of a multiword adverb, such as "in vain"."""
    tag = _DECORATION.sub("", (tag or "").upper())
    if tagset == "c5":  # the BNC has no ditto tags, but these words alone are AVP
        return tag == "AV0" and word in ("by", "down", "in", "off", "on", "out", "over", "up")
    return tagset == "c7" and tag.startswith("R") and _DITTO.fullmatch(tag) is not None


@cache
def _table(tagset: str) -> dict[str, WordClass]:
    text = files("pvduck.ingest.tagsets").joinpath(f"tables/{tagset}.tsv").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines()[1:])
    return {tag: WordClass[name.upper()] for name, tags in rows for tag in tags.split()}
