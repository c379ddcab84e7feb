"""Lemmas for word types whose source has none."""

import sys
from functools import cache
from importlib import import_module
from importlib.abc import MetaPathFinder
from types import ModuleType

from pvduck.ingest.tagsets.word_classes import VERBS
from pvduck.ingest.tagsets.word_classes import WordClass as C

# Contractions are closed-class, and neither lemminflect nor spaCy gets them all right.
CONTRACTIONS = {
    **dict.fromkeys(["'s", "s", "'m", "m", "'re", "re", "ai", "ain't", "am", "are"], "be"),
    **dict.fromkeys(["'ve", "ve", "'d"], "have"),
    "gon": "go",
    "gonna": "go",
    "wan": "want",
}
_PLURALS_ONLY = ("goods", "pants", "thanks", "trousers")  # those that the dictionary misses
_PENN_TAGS = {
    C.VERB_PAST: ("VBD", "VBN"),
    C.VERB_PARTICIPLE: ("VBN", "VBD"),
    C.VERB_GERUND: ("VBG",),
    C.VERB_PRESENT: ("VBZ", "VBP"),
}


def lemmatise(form: str, word_class: C) -> str:
    """The lemma of a noun or verb. Any other word is its own lemma."""
    word = form.lower().replace("’", "'")
    if word_class == C.NOUN:
        # Irregular plurals are in the dictionary; only a final -s is worth a guess.
        lemmas = _library().getLemma(word, "NOUN", lemmatize_oov=_is_regular_plural(word))
        return str(lemmas[0]) if lemmas else word
    if word_class in VERBS:
        return CONTRACTIONS.get(word) or _verb_lemma(word.removesuffix("n't") or word, word_class)
    return form if word_class == C.NAME else word


def mend_verb_lemma(form: str, lemma: str) -> str:
    """Parsers make up lemmas ("cle" for "cling") and miss others ("bent"). Mend those only."""
    if lemma in CONTRACTIONS:
        return CONTRACTIONS[lemma]
    if lemma in dictionary_lemmas(lemma) or not dictionary_lemmas(form):
        return lemma
    return dictionary_lemmas(form)[0]


def mend_noun_lemma(form: str, lemma: str) -> str:
    """Parsers cut the ending off "clothes" and "species". The dictionary knows better."""
    if form in _PLURALS_ONLY:
        return form
    return (lemma != form and _dictionary_noun(form)) or lemma


@cache
def _dictionary_noun(form: str) -> str | None:
    return next(iter(_library().getLemma(form, "NOUN", lemmatize_oov=False)), None)


@cache
def dictionary_lemmas(verb: str) -> tuple[str, ...]:
    """The verbs that this is a form of: "found" gives "find" and "found"."""
    return tuple(_library().getLemma(verb, "VERB", lemmatize_oov=False))


def inflections(verb: str) -> list[str]:
    """The forms that the dictionary has for a verb."""
    return [form for forms in _library().getAllInflections(verb, "VERB").values() for form in forms]


def is_in_dictionary(word: str) -> bool:
    """Whether it is a form of an English noun, verb, adjective or adverb."""
    return bool(_library().getAllLemmas(word))


def _is_regular_plural(word: str) -> bool:
    return word.isalpha() and word.endswith("s") and not word.endswith(("ss", "us", "is"))


def _verb_lemma(word: str, word_class: C) -> str:
    guess = word.endswith(("s", "ed", "ing")) and word_class != C.VERB_BASE
    lemmas: tuple[str, ...] = _library().getLemma(word, "VERB", lemmatize_oov=guess)
    if word_class == C.VERB_BASE and word in lemmas:
        return word
    # "Saw", "found" and "lay" each belong to two verbs, and the tag tells which.
    for tag in _PENN_TAGS.get(word_class, ()) if len(lemmas) > 1 else ():
        for lemma in lemmas:
            if word in _library().getInflection(lemma, tag, inflect_oov=False):
                return lemma
    return lemmas[0] if lemmas and lemmas[0] else word


class _WithoutSpacy(MetaPathFinder):
    def find_spec(self, fullname: str, path: object, target: object = None) -> None:
        if fullname == "spacy":
            raise ModuleNotFoundError(fullname)


@cache
def _library() -> ModuleType:
    """Import lemminflect without spaCy, which it would spend seconds loading to register itself."""
    blocker = _WithoutSpacy()
    sys.meta_path.insert(0, blocker)
    try:
        return import_module("lemminflect")
    finally:
        sys.meta_path.remove(blocker)
