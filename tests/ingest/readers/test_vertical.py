from itertools import permutations

import pytest

from pvduck.errors import InputError, UsageError


def test_chunks_are_kept_among_extra_columns(read):
    found = read(
        "-DOCSTART- -X- -X- O\n\nKim NNP S-NP S-PER\nleft VBD S-VP O\n\n"
        "-DOCSTART- -X- -X- O\n\n# a comment\n#   #  B-NP O\n5 CD E-NP O\n"
    )

    assert found.sentences == ["Kim left", "# 5"]
    assert found["chunk"] == ["S-NP", "S-VP", "B-NP", "E-NP"]
    assert found.names == ["text.txt", "text.txt#2"]


def test_named_entities_are_not_chunks(read):
    assert read("Kim NNP B-PER\nleft VBD O\n")["chunk"] == [None, None]


@pytest.mark.parametrize(
    ("line", "message"), [("up RP", "found 2 field"), ("up RP PRT", "found the chunk tag 'PRT'")]
)
def test_malformed_chunks(read, line, message):
    with pytest.raises(InputError, match=f"text.txt:3: {message}"):
        read(f"Kim NNP B-NP\ngave VBD B-VP\n{line}\n. . O\n")


@pytest.mark.parametrize("batch_size", [1, 10_000])
def test_markup(read, batch_size):
    found = read(
        '<corpus year="1990">\n<doc id="a" title="R &amp; D" n=\'1\'>\n<s>\n<name>\nKim\tNP\n'
        "</name>\n<g/>\n,\t,\nwait\tVV\n<gap/>\nfor\tIN\n</s>\n</doc>\n"
        "<doc>\n<text level=2>\nGo\tVV\n</doc>\n",
        batch_size=batch_size,
    )

    assert found.sentences == ["Kim , wait", "for", "Go"]
    assert found["space_after"] == [False, True, True, True, True]
    assert [(one.name, one.attributes) for one in found.documents] == [
        ("a", {"year": "1990", "title": "R & D", "n": "1"}),
        ("text.txt#2", {"year": "1990", "level": "2"}),
    ]


@pytest.mark.parametrize("batch_size", [1, 10_000])
def test_unmarked_sentences_end_after_punctuation_and_closing_quotes(read, batch_size):
    words = "Go_VB !_SENT ?_SENT ''_'' \"_`` Stop_VB ._SENT Now_RB"
    found = read(words.replace("_", "\t").replace(" ", "\n"), batch_size=batch_size)

    assert found.sentences == ["Go ! ? ''", '" Stop .', "Now"]


def test_unknown_lemmas_are_missing(read):
    found = read("Kim\tNP\t<unknown>\nhas\tVHZ\thave\na\tDT\ta\ncat\tNN\tcat\n")

    assert found["lemma"] == [None, "have", "a", "cat"]


def test_lempos_loses_its_suffix(read_paths, formats):
    assert read_paths(formats / "sketch-engine.vert")["lemma"][:3] == ["the", "gardener", "refer"]


def test_words_in_lower_case_are_not_taken_for_lemmas(read):
    found = read("Kim\tkim\tNNP\tKim\nleft\tleft\tVBD\tleave\n")

    assert found["lemma"] == ["Kim", "leave"]


def test_columns_before_the_word_are_passed_over(read):
    lines = (f"story\t{n}\t{word}\n" for n, word in enumerate(["Go\tVB", "on\tRP"] * 3))

    assert read("".join(lines))["form"] == ["Go", "on"] * 3


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_word_tag_and_lemma_in_any_order(read, formats, order):
    clean = (formats / "treetagger.txt").read_text()
    rows = (line.split("\t") for line in clean.splitlines())
    shuffled = "".join("\t".join(row[place] for place in order) + "\n" for row in rows)

    assert read(shuffled).tokens == read(clean).tokens


def test_the_quotes_that_a_spreadsheet_adds_are_removed(read):
    found = read('""""\t``\nGo\tVB\n","\t","\nKim\tNNP\n')

    assert found["form"] == ['"', "Go", ",", "Kim"]


def test_words_and_tags_in_csv_are_not_prose(read, formats):
    with pytest.raises(InputError, match="Save it with tabs"):
        read((formats / "treetagger.txt").read_text().replace("\t", ";"))


def test_a_header_names_the_columns(read):
    found = read("POS\tWord\nVB\tGo\nRP\ton\n")

    assert (found["form"], found["tag"]) == (["Go", "on"], ["VB", "RP"])


def test_columns_can_be_named(read):
    found = read("NN\tVB\tGo\t0\nIN\tRP\ton\t1\n", columns="_,tag,word,head")

    assert (found["form"], found["tag"], found["head"]) == (["Go", "on"], ["VB", "RP"], [0, 1])


@pytest.mark.parametrize("columns", ["word,colour", "word,lemma", "word,tag,pos"])
def test_unusable_columns(read, columns):
    with pytest.raises(UsageError):
        read("Go\tVB\n", columns=columns)


def test_an_unknown_tagset_is_named(read):
    with pytest.raises(InputError, match=r"tagset is unknown: .* ART, NN, VVFIN"):
        read("Der\tART\nHund\tNN\nbellt\tVVFIN\n.\t$.\n")


@pytest.mark.parametrize("ids", ["", "7\t8\t"])
def test_wlp_texts_and_withheld_words(read, ids):
    lines = ["@@41\t\t", "We\twe\tppis2", "looked\tlook\tvvd_vvn", *["@\t@\tii"] * 10]
    lines += ["for\tfor\tif", "it\t\tpph1", "<p>\t<p>\tnull", "##42\t\t", "Go\tgo\tvv0"]
    found = read("".join(f"{ids}{line}\n" for line in lines))

    assert found.sentences == ["We looked", "for it", "Go"]
    assert found["lemma"] == ["we", "look", "for", None, "go"]
    assert found.names == ["41", "42"]
