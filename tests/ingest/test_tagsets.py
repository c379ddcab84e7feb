from importlib.resources import files

import pytest

from pvduck.ingest.tagsets import TAGSETS, tag_class, word_class
from pvduck.ingest.tagsets.word_classes import WordClass as C


@pytest.mark.parametrize(
    ("tagset", "tag", "expected"),
    [
        ("penn", "TO", C.TO),
        ("penn", "IN", C.PREPOSITION_OR_SUBORDINATOR),
        ("penn", "IN/that", C.SUBORDINATOR),
        ("penn", "VVD", C.VERB_PAST),
        ("penn", "VBG|NN", C.VERB_GERUND),
        ("penn", "-LRB-", C.PUNCTUATION),
        ("penn", "$", C.CURRENCY),
        ("penn", "$,", C.PUNCTUATION),
        ("penn", "MD", C.MODAL),
        ("brown", "to", C.INFINITIVE_TO),
        ("brown", "in-tl", C.PREPOSITION),
        ("brown", "fw-in", C.NOUN),
        ("brown", "dod*", C.VERB_PAST),
        ("brown", "*-hl", C.ADVERB),
        ("brown", "pps+bez", C.PRONOUN),
        ("brown", "np$-tl", C.POSSESSIVE),
        ("brown", ".-hl", C.PUNCTUATION),
        ("c5", "AVP-PRP", C.PARTICLE),
        ("c5", "PRP-AVP", C.PREPOSITION),
        ("c5", "TO0", C.INFINITIVE_TO),
        ("c7", "MD", C.ADJECTIVE),
        ("c7", "vvd_vvn", C.VERB_PAST),
        ("c7", "nn1@", C.NOUN),
        ("c7", "rp%_ii", C.PARTICLE),
        ("c7", "NN121", C.NOUN),
        ("c7", "RR21", C.ADVERB),
        ("c7", "II21", C.ADVERB),
        ("c7", "II31", C.PREPOSITION),
        ("c7", "II22", C.PREPOSITION),
        ("c7", "II32", C.NOUN),
        ("upos", "SCONJ", C.SUBORDINATOR),
    ],
)
def test_tags(tagset, tag, expected):
    assert word_class(tagset, tag, None) is expected


@pytest.mark.parametrize(
    ("tagset", "tag", "upos", "expected"),
    [
        ("penn", "RP", "ADP", C.PARTICLE),
        ("penn", None, "ADP", C.PREPOSITION),
        ("penn", "PRES-AUX", "AUX", C.VERB),
        ("penn", "POS", "ADJ", C.ADJECTIVE),
        ("penn", "POS", "PART", C.GENITIVE),
        ("upos", "ADJ", "VERB", C.VERB),
        ("penn", "PRES", None, C.OTHER),
        ("penn", None, None, C.OTHER),
    ],
)
def test_upos_stands_in_for_a_missing_or_foreign_tag(tagset, tag, upos, expected):
    assert word_class(tagset, tag, upos) is expected


@pytest.mark.parametrize("tagset", TAGSETS)
def test_each_tag_of_a_table_has_one_class(tagset):
    table = files("pvduck.ingest.tagsets").joinpath(f"tables/{tagset}.tsv").read_text("utf-8")
    for name, tags in (line.split("\t") for line in table.splitlines()[1:]):
        assert {tag_class(tagset, tag) for tag in tags.split()} == {C[name.upper()]}
