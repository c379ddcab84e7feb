import pytest

from pvduck.errors import InputError


def conllu(text):
    """Fields may be written with spaces."""
    lines = (line.strip() for line in text.strip().split("\n"))
    return "".join((s if s.startswith("#") else s.replace(" ", "\t")) + "\n" for s in lines)


SENTENCE = conllu("""
    1 Kim Kim PROPN NNP _ 2 nsubj _ _
    2 left leave VERB VBD _ 0 root _ SpaceAfter=No
    3 . . PUNCT . _ 2 punct _ _
""")


def test_columns(read):
    assert read(SENTENCE).tokens[1] == {
        "document": 0,
        "starts_sentence": False,
        "form": "left",
        "tag": "VBD",
        "upos": "VERB",
        "lemma": "leave",
        "chunk": None,
        "head": 0,
        "relation": "root",
        "space_after": False,
    }


def test_ranges_and_empty_nodes_are_no_tokens_and_underscores_are_missing_values(read):
    found = read(
        conllu("""
        1-2 Don't _ _ _ _ _ _ _ _
        1 Do _ AUX _ _ _ _ _ _
        2 n't _ PART _ _ _ _ _ _
        2.1 go go VERB _ _ _ _ _ _
        3 R&amp;D _ NOUN _ _ _ _ _ _
        """)
    )

    assert found.sentences == ["Do n't R&amp;D"]
    assert {*found["lemma"], *found["tag"], *found["head"], *found["relation"]} == {None}
    assert found.documents[0].tagset == "upos"


@pytest.mark.parametrize("batch_size", [1, 10_000])
def test_documents_and_their_metadata(read, batch_size):
    found = read(
        f"{SENTENCE}\n# newdoc id = empty\n# meta::lost = yes\n"
        f"# newdoc id = a b\n# meta::genre = news\n# year = 1990\n# sent_id = 1\n"
        f"# text = Kim\tleft.\n{SENTENCE}\n# mood = late\n{SENTENCE}\n# newdoc\n{SENTENCE}",
        "x.conllu",
        batch_size=batch_size,
    )

    assert [(one.name, one.attributes) for one in found.documents] == [
        ("x.conllu", {}),
        ("a b", {"genre": "news", "year": "1990"}),
        ("x.conllu#3", {}),
    ]
    assert found["document"] == [0] * 3 + [1] * 6 + [2] * 3


def test_conll_x_with_its_tags_in_the_coarse_column(read):
    found = read(conllu("1 Kim _ NNP _ _ 2 SBJ _ _\n2 left _ VBD _ _ 0 ROOT _ _"))

    assert (found["tag"], found["upos"]) == (["NNP", "VBD"], [None, None])


def test_declared_columns(read):
    found = read(conllu("# global.columns = ID FORM UPOS MY:NOTE\n1 Go VERB x\n2 on ADP y"))

    assert (found["form"], found["upos"]) == (["Go", "on"], ["VERB", "ADP"])


def test_sentences_need_no_blank_line_between_them(read):
    assert read(SENTENCE * 2).sentences == ["Kim left ."] * 2


@pytest.mark.parametrize("batch_size", [50, 10_000])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("leave\t", "", "found 9 tab-separated fields"),
        ("left", "le\tft", "found 11 tab-separated fields"),
        ("\t0\t", "\t4\t", "the head is 4, but the sentence has 3 tokens"),
        ("\t0\t", "\tx\t", "the head is 'x'"),
        ("2\tleft", "5\tleft", "found token number 5 where 2 was due"),
        ("2\tleft", "two\tleft", "found 'two"),
        ("left", "", "the word is missing"),
    ],
)
def test_malformed_lines(read, old, new, message, batch_size):
    with pytest.raises(InputError, match=f"text.txt:10: {message}"):
        read(f"{SENTENCE}\n" * 2 + SENTENCE.replace(old, new), batch_size=batch_size)


def test_a_file_without_tags_is_refused(read):
    with pytest.raises(InputError, match="no part-of-speech tags"):
        read(conllu("1 Kim _ _ _ _ _ _ _ _\n2 left _ _ _ _ _ _ _ _"))


def test_the_words_of_a_range_are_written_as_one(read):
    ranges = conllu("""
        1-2 I'd _ _ _ _ _ _ _ _
        1 I _ PRON _ _ _ _ _ _
        1.1 go _ VERB _ _ _ _ _ _
        2 'd _ AUX _ _ _ _ _ _
        3-5 dunno _ _ _ _ _ _ _ SpaceAfter=No
        3 du _ AUX _ _ _ _ _ _
        4 n _ PART _ _ _ _ _ _
        5 no _ VERB _ _ _ _ _ _
        6 . _ PUNCT _ _ _ _ _ _
        """)

    tokens = read(f"{ranges}\n{SENTENCE}").tokens

    assert "".join(t["form"] + " " * t["space_after"] for t in tokens) == "I'd dunno. Kim left. "
