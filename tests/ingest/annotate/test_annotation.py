import polars as pl
import pytest

from benchmarks import accuracy
from pvduck.ingest.annotate.lemmas import lemmatise, mend_verb_lemma
from pvduck.ingest.tagsets.word_classes import WordClass


def bracketed(db):
    chunks = db.sql("select chunk_type, text from chunks order by chunk_id").rows()
    return " ".join(text if kind == "O" else f"[{kind} {text}]" for kind, text in chunks)


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        (
            "It/PRP is/VBZ widely/RB expected/VBN to/TO go/VB to/TO Kim/NNP 's/POS bank/NN",
            "[NP It] [VP is widely expected to go] [PP to] [NP Kim] [NP 's bank]",
        ),
        (
            "We/PRP left/VBD after/IN she/PRP came/VBD after/IN lunch/NN ./.",
            "[NP We] [VP left] [SBAR after] [NP she] [VP came] [PP after] [NP lunch] .",
        ),
        (
            "They/PRP put/VBD up/IN a/DT very/RB old/JJ tent/NN because/IN of/IN it/PRP",
            "[NP They] [VP put] [PRT up] [NP a very old tent] [PP because of] [NP it]",
        ),
    ],
)
def test_chunks_from_tags(corpus, tagged, expected):
    assert bracketed(corpus(tagged)) == expected


@pytest.mark.parametrize(
    "tags",
    ["B-NP I-NP B-NP B-VP", "I-NP I-NP B-NP I-VP", "B-NP E-NP S-NP S-VP"],
    ids=["IOB2", "IOB1", "BIOES"],
)
def test_a_sources_chunks_are_kept(new_database, tags):
    db = new_database()
    columns = {"form": "the man Kim saw", "tag": "DT NN NNP VBD", "chunk": tags}
    db.load_frame(
        pl.DataFrame({name: text.split() for name, text in columns.items()}), corpus="all"
    )

    assert bracketed(db) == "[NP the man] [NP Kim] [VP saw]"


def test_particles_and_arguments_from_chunk_patterns(corpus):
    db = corpus(
        "Kim/NNP picked/VBD the/DT box/NN up/RP ./.",
        "She/PRP climbed/VBD right/RB down/RB ./.",
        "The/DT plan/NN was/VBD carried/VBN out/RP ./.",
        "We/PRP saw/VBD a/DT sold/VBN out/RP show/NN ./.",
    )

    particles = "select verb, particle, is_split, is_adverbial, is_modified from verb_particles"
    assert db.sql(f"{particles} order by verb_token_id").rows() == [
        ("pick", "up", True, False, False),
        ("climb", "down", False, True, True),
        ("carry", "out", False, False, False),
    ]
    assert db.sql(
        "select verb, relation, argument from verb_arguments order by argument_token_id"
    ).rows() == [
        ("pick", "subject", "kim"),
        ("pick", "object", "box"),
        ("climb", "subject", "she"),
        ("carry", "object", "plan"),
        ("see", "subject", "we"),
        ("see", "object", "show"),
    ]


@pytest.mark.parametrize(
    "parse",
    [
        "2:nsubj 0:root 4:det 2:obj 2:advmod 7:case 2:obl",
        "2:nsubj 0:ROOT 4:det 2:dobj 2:advmod 2:prep 6:pobj",
    ],
    ids=["UD", "spaCy"],
)
def test_both_styles_of_parse_give_the_same_links(new_database, parse):
    heads, relations = zip(*(link.split(":") for link in parse.split()), strict=True)
    forms, tags = "We brought the bed down for her", "PRP VBD DT NN RB IN PRP"
    db = new_database()
    columns = {
        "form": forms.split(),
        "tag": tags.split(),
        "head": list(map(int, heads)),
        "relation": relations,
    }
    db.load_frame(pl.DataFrame(columns).with_columns(sentence=1), corpus="all")

    query = (
        "select form, role::varchar, governor_id from tokens where role != 'none' order by token_id"
    )
    assert db.sql(query).rows() == [
        ("We", "subject", 1),
        ("bed", "object", 1),
        ("down", "adverbial_particle", 1),
        ("for", "preposition", 1),
        ("her", "prepositional_object", 5),
    ]


@pytest.mark.parametrize(
    ("form", "word_class", "lemma"),
    [
        ("saw", WordClass.VERB_PAST, "see"),
        ("saw", WordClass.VERB_BASE, "saw"),
        ("found", WordClass.VERB_PARTICIPLE, "find"),
        ("lay", WordClass.VERB_PAST, "lie"),
        ("’ve", WordClass.VERB_PRESENT, "have"),
        ("Children", WordClass.NOUN, "child"),
    ],
)
def test_lemmas_use_the_tag(form, word_class, lemma):
    assert lemmatise(form, word_class) == lemma


def test_only_a_made_up_lemma_is_mended():
    assert mend_verb_lemma("clinging", "cle") == "cling"
    assert mend_verb_lemma("found", "found") == "found"
    assert mend_verb_lemma("doomscrolled", "doomscroll") == "doomscroll"


def test_chunker_accuracy(reference_data, tmp_path):
    scores = accuracy.chunker(reference_data, tmp_path)

    assert scores["chunks"].f1 >= 89
    assert scores["adjacent verb and preposition"].f1 >= 93


def test_lemma_accuracy(reference_data, tmp_path):
    assert accuracy.verb_lemmas(reference_data, tmp_path) >= 98.5


def test_uds_fixed_to_is_part_of_a_preposition(new_database):
    columns = {
        "form": ["Prices", "vary", "according", "to", "size"],
        "tag": ["NNS", "VBP", "VBG", "IN", "NN"],
        "head": [2, 0, 5, 3, 2],
        "relation": ["nsubj", "root", "case", "fixed", "obl"],
    }
    db = new_database()
    db.load_frame(pl.DataFrame(columns).with_columns(sentence=1), corpus="all")

    assert bracketed(db) == "[NP Prices] [VP vary] [PP according to] [NP size]"


def test_right_tags_are_not_repaired(corpus):
    db = corpus(
        "Some/DT believe/VBP in/IN ghosts/NNS ./.",
        "There/EX is/VBZ nothing/NN in/IN it/PRP ./.",
        "The/DT book/NN she/PRP referred/VBD to/TO says/VBZ so/RB ./.",
        "We/PRP fell/VBD behind/RP ./.",
    )

    pairs = db.sql("select verb, preposition from contingency order by all").rows()
    assert pairs == [("believe", "in"), ("refer", "to")]
    assert db.sql("select verb, particle from verb_particles").rows() == [("fall", "behind")]
