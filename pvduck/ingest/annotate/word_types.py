"""What can be said of a word from its form and tag alone."""

from typing import NamedTuple
from unicodedata import normalize

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.lemmas import lemmatise, mend_verb_lemma
from pvduck.ingest.tagsets import word_class as class_of_tag
from pvduck.ingest.tagsets.word_classes import VERBS
from pvduck.ingest.tagsets.word_classes import WordClass as C

# UPOS lumps these together with other words.
_FINER_CLASSES = {
    **{(C.PRONOUN, word): C.POSSESSIVE for word in words.POSSESSIVES},
    **{(C.PRONOUN, word): C.WH_PRONOUN for word in words.WH_PRONOUNS},
    **{(C.FUNCTION_WORD, word): C.GENITIVE for word in words.GENITIVES},
    **{(C.VERB, word): C.MODAL for word in words.MODALS},
}
_SUFFIX_CODES = {suffix[1:]: words.WORD_CODES[suffix] for suffix in words.SUFFIXES}


class WordType(NamedTuple):
    form: str
    tag: str | None
    upos: str | None
    lemma: str
    headword: str  # what it is counted as
    word_class: C

    @property
    def code(self) -> int:
        """Its number among the closed-class words, or 0."""
        if self.headword in words.AUXILIARIES and self.word_class in VERBS:
            return words.WORD_CODES[self.headword]
        word, codes = self.form.lower(), words.WORD_CODES
        return (
            codes.get(word)
            or _SUFFIX_CODES.get(word[-3:])
            or _SUFFIX_CODES.get(word[-2:])
            or _SUFFIX_CODES.get(word[-1:], 0)
        )


def describe(
    tagset: str, form: str, tag: str | None, upos: str | None, lemma: str | None
) -> WordType:
    word = form.lower()
    word_class = class_of_tag(tagset, tag, upos)
    word_class = _FINER_CLASSES.get((word_class, word), word_class)
    lemma = lemma or lemmatise(form, word_class)
    # Ligatures and decomposed accents make no new word.
    headword = (lemma if lemma.isascii() else normalize("NFKC", lemma)).lower()
    if word_class in VERBS:
        headword = mend_verb_lemma(word, headword.replace("’", "'"))
    elif word_class == C.PUNCTUATION or headword == "-pron-":
        headword = word
    if word_class == C.PREPOSITION and tagset == "upos" and word in words.PARTICLES:
        # ADP is as open as Penn's IN: it covers particles.
        word_class = C.PREPOSITION_OR_SUBORDINATOR
    if word_class == C.VERB:
        word_class = _verb_form(word, headword)
    return WordType(form, tag, upos, lemma, headword, word_class)


def _verb_form(word: str, lemma: str) -> C:
    """Past tenses and participles look alike, and are left to their context."""
    if word == lemma or word in ("am", "are") or (word.endswith("s") and word != "was"):
        return C.VERB_PRESENT
    return C.VERB_GERUND if word.endswith("ing") else C.VERB
