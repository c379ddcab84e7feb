import pytest

from pvduck.ingest.parsing import model
from pvduck.ingest.readers.spacy_tokens import sentences_of

# spaCy has rules that span two of these words. Apart, the words get other lemmas or UPOS.
SPANNED = [
    "There was a dog, and it was gonna bark. Let's go, c'mon: I ain't done, y'all gotta wait.",
    "gon",
    "na",
    "Let it be. It's  there.\nWas it?",
]


@pytest.fixture(scope="module")
def spacy():
    return pytest.importorskip("spacy")


def annotation(docs):
    return [[(t.text, t.lemma_, t.pos_, t.tag_, t.head.i, t.dep_) for t in doc] for doc in docs]


def test_it_annotates_as_spacy_does(spacy, sample_texts):
    files = sorted(sample_texts.glob("*.txt"))[::4]
    texts = [line for path in files for line in path.read_text("utf-8").splitlines()] + SPANNED
    expected = annotation(spacy.load("en_core_web_sm", exclude=["ner"]).pipe(texts))
    pipeline = model.pipeline(model.identify("en_core_web_sm"))

    assert pipeline._rules
    assert pipeline._parser
    assert annotation(pipeline.parse(texts)) == expected
    assert annotation(pipeline.parse(SPANNED[::-1])) == expected[: -len(SPANNED) - 1 : -1]


@pytest.mark.parametrize("texts", [[], [""], ["", "She gave it up.", "", " ", "Up"]])
def test_empty_paragraphs_do_not_shift_the_parses_of_others(spacy, texts):
    expected = annotation(spacy.load("en_core_web_sm", exclude=["ner"]).pipe(texts))

    assert annotation(model.pipeline(model.identify("en_core_web_sm")).parse(texts)) == expected


def test_a_parser_before_other_components_stays_in_its_place(spacy, tmp_path):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("merge_noun_chunks")
    nlp.to_disk(tmp_path)

    [doc] = model.pipeline(model.identify(str(tmp_path))).parse(["She fed the old dog."])

    assert [token.text for token in doc] == ["She", "fed", "the old dog", "."]


def test_a_rule_that_reads_more_than_the_word_runs_on_the_text(spacy, tmp_path):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.get_pipe("attribute_ruler").add([[{"LOWER": "dogs", "SPACY": False}]], {"LEMMA": "last"})
    nlp.to_disk(tmp_path)

    [doc] = model.pipeline(model.identify(str(tmp_path))).parse(["I like dogs and dogs."])

    assert [token.lemma for token in next(sentences_of(doc))][2:5] == ["dog", "and", "last"]


def test_other_pipelines_keep_their_own_settings(spacy):
    from thinc.api import get_current_ops

    from pvduck.ingest.parsing.pipeline import Pipeline

    before = get_current_ops()
    Pipeline("en_core_web_sm")

    assert get_current_ops() is before
