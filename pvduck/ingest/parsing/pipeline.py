"""A spaCy model, with no more in it than tags, lemmas and parses need."""

from typing import Any

import spacy
from threadpoolctl import ThreadpoolController

from pvduck.ingest.parsing.stepping import take_parser
from pvduck.ingest.parsing.tuning import quick_products, tune
from pvduck.ingest.parsing.word_rules import take_word_rules

_UNUSED = ("ner", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat")
_MOST_STRINGS = 500_000  # spaCy remembers every word that it meets, until it is loaded afresh
_PARAGRAPHS_AT_ONCE = 32  # the networks are quickest on what fits the cache


class Pipeline:
    def __init__(self, name: str) -> None:
        with quick_products():
            self._nlp = nlp = spacy.load(name, exclude=_UNUSED)
            tune(nlp)
        probe = nlp("She looked at it.")
        self.has_tagger = probe.has_annotation("TAG") or probe.has_annotation("POS")
        self._rules = take_word_rules(nlp)
        if not probe.has_annotation("SENT_START"):
            nlp.add_pipe("sentencizer")
        self._parser = take_parser(nlp)
        self._first_strings = len(nlp.vocab.strings)
        self._threads = ThreadpoolController()

    @property
    def is_full(self) -> bool:
        return len(self._nlp.vocab.strings) > self._first_strings + _MOST_STRINGS

    def parse(self, texts: list[str]) -> list[Any]:
        """A Doc for each. The matrices are too small for more threads to do anything but wait."""
        with self._threads.limit(limits=1, user_api="blas"):
            docs = list(self._nlp.pipe(texts, batch_size=_PARAGRAPHS_AT_ONCE))
            if self._parser:
                self._parser.parse(docs)
        if self._rules:
            self._rules.apply(docs)
        return docs
