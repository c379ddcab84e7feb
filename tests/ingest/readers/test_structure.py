"""Which parts of a file become documents, and with which attributes."""

import pytest

import pvduck
from pvduck.errors import InputError

SPEECHES = """<corpus lang="en">
<text id="day" year="1990" topic="any">
<note type="heading"/>
<s>
Order NN
</s>
<u who="Ann" topic="buses">
<p n="1" lang="English">
<s type="question">
<person kind="guest">
Kim NNP
</person>
left VBD
</s>
</p>
</u>
<interruption id="i" from="floor">
<s>
Go VB
</s>
</interruption>
<s>
Quiet JJ
</s>
</text>
<text id="night">
<u who="Bo">
<s>
Stop VB
</s>
</u>
</text>
</corpus>
"""
DAY = {"lang": "en", "year": "1990", "topic": "any"}
DOCUMENTS = [
    ("day", DAY),
    ("day#1", DAY | {"text_id": "day", "who": "Ann", "topic": "buses"}),
    ("i", DAY | {"text_id": "day", "from": "floor"}),
    ("day#3", DAY),
    ("night", {"lang": "en", "text_id": "night", "who": "Bo"}),
]


def rewritten(token):
    lines = SPEECHES.splitlines()
    return "".join((s if s[0] == "<" else token.format(*s.split())) + "\n" for s in lines)


def described(found):
    return [(one.name, one.attributes) for one in found.documents]


@pytest.mark.parametrize("batch_size", [1, 10_000])
@pytest.mark.parametrize("token", ["{}\t{}", "{}_{}", '<w pos="{1}">{0}</w>'])
def test_nested_elements_are_documents_that_inherit(read, token, batch_size):
    found = read(rewritten(token), batch_size=batch_size)

    assert found.sentences == ["Order", "Kim left", "Go", "Quiet", "Stop"]
    assert described(found) == DOCUMENTS


def test_an_element_without_words_divides_nothing(read):
    sentence = '<s><w pos="VB">Go</w></s>'
    found = read(f'<text id="a">{sentence}<incident type="noise"/>{sentence}</text>')

    assert (found.names, found.sentences) == (["a"], ["Go", "Go"])


def test_a_stray_tag_does_not_close_an_utterance(read):
    found = read('<br>\n<u who="A">\nGo\tVB\n<br>\non\tRP\n</u>\n', "a.vrt")

    assert (found.sentences, described(found)) == (["Go on"], [("a.vrt", {"who": "A"})])


def test_the_bncs_utterances_have_their_speakers(read):
    words = '<s><w c5="VVB">Go</w></s>'
    found = read(
        '<bncDoc xml:id="K"><teiHeader><person xml:id="P1" sex="f"/></teiHeader><stext>'
        f'<div n="1"><u who="P1">{words}</u><u who="P2">{words}</u></div></stext></bncDoc>'
    )

    shared = {"bncdoc_id": "K", "mode": "spoken"}
    assert described(found) == [
        ("K", shared | {"who": "P1", "speaker_sex": "f"}),
        ("K#2", shared | {"who": "P2"}),
    ]


def test_elements_need_no_end_tags(read):
    found = read(
        '<doc id="a">\n<u who="A" age="9">\nGo\tVB\n<u who="B">\nStop\tVB\n<doc>\nNo\tUH\n'
    )

    assert described(found) == [
        ("a", {"doc_id": "a", "who": "A", "age": "9"}),
        ("a#2", {"doc_id": "a", "who": "B"}),
        ("text.txt#2", {}),
    ]


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ('<div n="1">\n' * 2000, "nested deeper than the limit"),
        ("<doc " + " ".join(f'a{n}="1"' for n in range(2000)) + ">\n", "limit of 1,000 attributes"),
    ],
    ids=["depth", "attributes"],
)
def test_limits(read, markup, message):
    with pytest.raises(InputError, match=message):
        read(markup + "Go\tVB\n", "a.vrt")


@pytest.mark.parametrize("batch_size", [1, 10_000])
@pytest.mark.parametrize("columns", [None, "doc_id,word,tag"])
def test_a_column_of_names_makes_documents(read, columns, batch_size):
    sentence = "{0}\tKim\tNNP\n{0}\tgave\tVBD\n{0}\tup\tRP\n{0}\t.\t.\n\n"
    found = read("".join(map(sentence.format, "aabb")), columns=columns, batch_size=batch_size)

    assert (found.names, found["document"]) == (["a", "b"], [0] * 8 + [1] * 8)


WORD = "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n\n"


@pytest.mark.parametrize("batch_size", [1, 10_000])
def test_a_sentences_comment_is_no_attribute(read, batch_size):
    found = read(
        f"# newdoc id = a\n# year = 1990\n# mood = sad\n# newpar\n# lang = en\n{WORD}"
        f"# newdoc id = b\n# mood = sad\n# sent_id = 2\n# score = 3\n# meta::genre = news\n{WORD}"
        f"# mood = glad\n{WORD}",
        batch_size=batch_size,
    )

    assert described(found) == [("a", {"year": "1990"}), ("b", {"genre": "news"})]


def test_tei(read):
    found = read(
        '<TEI xml:id="t"><teiHeader><title>Talk</title><person xml:id="A" sex="f"/></teiHeader>'
        '<text><u who="#A"><s><w msd="UPosTag=VERB">Go</w><pc join="left">,</pc>'
        '<w>gonna<w norm="gon" msd="UPosTag=VERB"/><w norm="na" msd="UPosTag=PART"/></w>'
        '<choice><sic><w msd="UPosTag=VERB">sea</w></sic><corr><w msd="UPosTag=VERB">see</w>'
        "</corr></choice></s></u></text></TEI>"
    )

    assert found.sentences == ["Go , gon na see"]
    assert found["upos"] == ["VERB", "PUNCT", "VERB", "PART", "VERB"]
    assert found["space_after"][:2] == [False, True]
    assert described(found) == [
        ("t", {"title": "Talk", "tei_id": "t", "who": "A", "speaker_sex": "f"})
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Text_ID\tID\tParty\nday\ti\tred\nday\tday#1\tblue\n", {"i": "red", "day#1": "blue"}),
        ("id\tparty\nday\tred\n", dict.fromkeys(["day", "day#1", "i", "day#3"], "red")),
    ],
)
def test_metadata_names_a_speech_or_the_text_around_it(tmp_path, table, expected):
    (tmp_path / "a.vrt").write_text(rewritten("{}\t{}"))
    (tmp_path / "meta.tsv").write_text(table)
    with pvduck.open(tmp_path / "a.duckdb", write=True) as db:
        db.load(tmp_path / "a.vrt", metadata=tmp_path / "meta.tsv")
        rows = db.sql(
            "select document, value from documents join document_attributes using (document_id) "
            "where attribute = 'party'"
        )

    assert dict(rows.rows()) == expected
