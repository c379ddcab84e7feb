"""The .cupt file, the page and the table."""

import csv
import gzip
import html
import re
from pathlib import Path

import conllu
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import pvduck

FORMATS = Path(__file__).parents[2] / "fixtures" / "formats"
HEADER = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"
RICH = """\
# newdoc id = one
# sent_id = a\tb
# text = Kim didn't give up
0.1\tso\tso\tADV\tRB\t_\t_\t_\t4:advmod\t_
1\tKim\tKim\tPROPN\tNNP\tNumber=Sing\t4\tnsubj\t4:nsubj\tGloss=a b
2-3\tdidn't\t_\t_\t_\t_\t_\t_\t_\t_
2\tdid\tdo\tAUX\tVBD\t_\t4\taux\t4:aux\t_
3\tn't\tnot\tPART\tRB\t_\t4\tadvmod\t4:advmod\t_
3.1\t#\t_\tX\tXX\t_\t_\t_\t4:dep\t_
4\tgive\tgive\tVERB\tVB\t_\t0\troot\t0:root\t_
5\tup\tup\tADP\tRP\t_\t4\tcompound:prt\t4:compound:prt\t_
5.1\tit\tit\tPRON\tPRP\t_\t_\t_\t4:obj\t_

"""


@pytest.fixture
def cupt(tmp_path):
    def marked(paths, **options):
        pvduck.mark(paths, tmp_path / "out.cupt", context=False, **options)
        return (tmp_path / "out.cupt").read_bytes().decode()

    return marked


def codes(text):
    return [[row["parseme:mwe"] for row in sentence] for sentence in conllu.parse(text)]


def without_marks(text):
    return re.sub(r"(?m)^(\d.*)\t.*", r"\1", text.removeprefix(HEADER))


def test_conllu_keeps_ranges_empty_nodes_comments_and_repeats(file, cupt):
    marked = cupt([file("a.conllu", RICH * 2), file("b.conllu", RICH * 2 + "# the end\n")])

    assert without_marks(marked) == RICH * 4 + "# the end\n"
    assert codes(marked)[:4] == [["*"] * 6 + ["1:VPC.full", "1", "*"]] * 4


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n\n", "\n").rstrip().encode(),
        lambda text: text.replace("\n\n", "\n \n\n").encode(),
    ],
)
def test_how_the_file_was_saved_changes_nothing(file, cupt, saved):
    assert without_marks(cupt(file("a.conllu", saved(RICH * 2)))) == RICH * 2


@pytest.mark.slow
@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.sampled_from(["rich", "gave up", "slept in"]), min_size=1), st.integers(100, 900)
)
def test_marks_stay_on_their_words_wherever_a_batch_ends(file, cupt, conllu_of, names, size):
    text = "".join(RICH if name == "rich" else conllu_of(name) for name in names)

    marked = cupt(file("a.conllu", text), batch_size=size)

    assert without_marks(marked) == text
    assert [
        [row["lemma"] for row in sentence if row["parseme:mwe"] != "*"]
        for sentence in conllu.parse(marked)
    ] == [[] if name == "slept in" else ["give", "up"] for name in names]


@pytest.mark.parametrize("header", [HEADER, ""])
def test_earlier_marks_are_replaced(file, cupt, conllu_of, header):
    text = conllu_of("gave up", "slept in")
    earlier = re.sub(r"(?m)^\d.*", r"\g<0>\t*", text).replace("\t*", "\t1:VID", 1)

    assert cupt(file("a.cupt", header + earlier)) == cupt(file("b.conllu", text))


def test_other_columns_are_kept_by_name(file, cupt):
    text = "# global.columns = ID WORD XPOS MY:NOTE\n1\tGive\tVB\tx\n2\tup\tRP\ty\n\n"

    [sentence] = conllu.parse(cupt(file("a.conllu", text)))

    assert [(row["form"], row["xpos"], row["my:note"], row["parseme:mwe"]) for row in sentence] == [
        ("Give", "VB", "x", "1:VPC.full"),
        ("up", "RP", "y", "1"),
    ]


def test_a_three_word_verb_has_a_phrasal_verb_in_it(file, cupt, conllu_of):
    known = file("known.txt", "put up with\nput up\n")

    assert codes(cupt(file("a.conllu", conllu_of("put up with")), known=known)) == [
        ["*", "1:VPC.full;2:IAV", "1;2", "2", "*", "*"]
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(set(FORMATS.iterdir()) - {FORMATS / "README.md"}), ids=lambda path: path.name
)
def test_every_format_gives_a_file_with_the_same_tokens_and_marks(path, cupt, new_database):
    db = new_database()
    db.load(path)

    sentences = conllu.parse(cupt(path))

    words = [row for one in sentences for row in one if isinstance(row["id"], int)]
    assert [row["form"] for row in words] == list(db.sql("from tokens order by token_id")["form"])
    assert any("VPC" in row["parseme:mwe"] for row in words)


def test_plain_text_gets_a_parse_and_its_comments(file, cupt):
    pytest.importorskip("en_core_web_sm")

    first, second = conllu.parse(cupt(file("my essay.txt", "It rained.\nThey gave up the plan.\n")))

    assert first.metadata["newdoc id"] == "my essay.txt"
    assert second.metadata == {
        "source_sent_id": ". . my_essay.txt-2",
        "text": "They gave up the plan.",
    }
    assert [(row["head"], row["parseme:mwe"]) for row in second[:3]] == [
        (2, "*"),
        (0, "1:VPC.full"),
        (2, "1"),
    ]


def test_the_page_highlights_the_words_and_text_stays_text(file, conllu_of, tmp_path):
    text = "# newdoc id = <i>\n" + conllu_of("gave up").replace("Kim", '<script>"&')
    pvduck.mark(file("a.conllu", text), tmp_path / "a.html", context=False)

    page = (tmp_path / "a.html").read_text("utf-8")

    assert re.findall(r'<mark class="VPC-full" title="give up: .*?">(\w+)', page) == ["gave", "up"]
    assert '<script>"& gave it up .\n' in html.unescape(re.sub("<.*?>", "", page))
    assert "<script" not in page
    assert "<i>" not in page


@pytest.mark.slow
def test_the_command_writes_each_kind_of_output(run, file, conllu_of, tmp_path):
    text = file("a.conllu", conllu_of("gave up").replace("Kim", "=1+1"))
    command = ("mark", text, "--no-context")

    assert "give up" in run(*command).stdout
    assert codes(run(*command, "--format", "cupt").stdout) == [["*", "1:VPC.full", "*", "1", "*"]]
    assert "Marked 1 multiword verb." in run(*command, "-o", tmp_path / "a.csv").stderr
    [row] = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert row["sentence"] == "'=1+1 gave it up ."
