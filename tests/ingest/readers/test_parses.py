"""A parse is kept, whichever tool wrote the file."""

import gzip

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pvduck
from pvduck.errors import InputError
from pvduck.output.found import found_lines
from tests.ingest.readers.parsed_formats import (
    FIXTURE,
    WRITERS,
    as_r_writes,
    documents_of,
    parquet,
    plus,
    spacyr,
    udpipe,
    written,
)

DOCUMENTS = documents_of(FIXTURE.read_text("utf-8"))
FIELDS = {"form": "form", "tag": "xpos", "lemma": "lemma", "head": "head", "relation": "deprel"}


def assert_holds(found, documents):
    words = [(n, word) for n, one in enumerate(documents) for words in one for word in words]

    for column, field in FIELDS.items():
        assert found[column] == [word[field] for _, word in words], column
    assert found["starts_sentence"] == [word["id"] == 1 for _, word in words]
    assert found["document"] == [number for number, _ in words]
    assert found.names == [f"d{number + 1}" for number in range(len(documents))]


@pytest.mark.parametrize("batch_size", [700, 10**6])
@pytest.mark.parametrize("name", WRITERS)
def test_each_format_holds_the_parse(read, name, batch_size):
    assert_holds(read(written(name), "text", batch_size=batch_size), DOCUMENTS)


@pytest.fixture(scope="module")
def treebank(reference_data):
    text = (reference_data / "corpora/ewt/en_ewt-ud-dev.conllu").read_text("utf-8")
    documents = documents_of("\n\n".join(text.split("\n\n")[:400]), 50)
    return [[one for one in d if all(w["lemma"] != "_" for w in one)] for d in documents]


@pytest.mark.parametrize("name", WRITERS)
def test_a_real_treebank_in_each_format(read, treebank, name):
    assert_holds(read(written(name, treebank), "text"), treebank)


@given(st.permutations(["id", "form", "lemma", "upos", "xpos", "head", "deprel", "my:note"]))
def test_conllu_plus_in_any_order(read_paths, tmp_path_factory, names):
    path = tmp_path_factory.mktemp("plus") / "text"
    path.write_text(plus(DOCUMENTS, names))

    assert_holds(read_paths(path), DOCUMENTS)


def uses_of(folder, load):
    with pvduck.open(folder / "a.duckdb", write=True) as db:
        load(db)
        return db.sql("select * exclude (corpus) from uses where corpus = 'all' order by use_id")


@pytest.fixture(scope="module")
def expected_uses(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uses")
    (folder / "text").write_bytes(written("conllu"))
    return uses_of(folder, lambda db: db.load(folder / "text"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["corenlp", "parlamint", "tei", "udpipe.csv", "spacyr.parquet"])
def test_the_uses_are_those_of_conllu(tmp_path, expected_uses, name):
    (tmp_path / "text").write_bytes(written(name))

    assert len(expected_uses) > 8
    assert uses_of(tmp_path, lambda db: db.load(tmp_path / "text")).equals(expected_uses)


def test_a_hyphen_joins_its_words_where_the_format_has_no_spacing(tmp_path):
    rows = ["They PRP 2 nsubj", "had VBD 0 root", "dial VB 6 compound", "- HYPH 3 punct"]
    rows += ["up RP 3 compound:prt", "lines NNS 2 obj", "- , 2 punct", "once RB 2 advmod"]
    (tmp_path / "text").write_text("\n".join(rows).replace(" ", "\t"))

    assert uses_of(tmp_path, lambda db: db.load(tmp_path / "text")).is_empty()
    with pvduck.open(tmp_path / "a.duckdb") as db:
        assert db.examples("have")["sentence"].item() == "They had dial-up lines - once"


def test_a_frame_may_have_spacyrs_columns(tmp_path, expected_uses):
    frame = pl.DataFrame(spacyr(DOCUMENTS))

    assert uses_of(tmp_path, lambda db: db.load_frame(frame, corpus="a")).equals(expected_uses)


def test_mark_reads_them_too(tmp_path):
    marked = []
    for name in ("conllu", "spacy_conll", "plus-head-first", "spacyr.parquet"):
        (tmp_path / name).write_bytes(written(name))
        pvduck.mark(tmp_path / name, tmp_path / "out.cupt", context=False)
        rows = [line.split("\t") for line in (tmp_path / "out.cupt").read_text().splitlines()]
        marked.append([(row[0], row[1], row[6], row[-1]) for row in rows if len(row) > 1])

    assert any("VPC" in row[-1] for row in marked[0])
    assert marked == [marked[0]] * 4


@pytest.mark.parametrize("space", [" ", "\t", "\n", "\n  ", "\xa0", "\u2028"])
def test_the_head_of_white_space_stands_in_for_it(read, space):
    def blank(number, head):
        return f"{number}\t{space}\t{space}\tSPACE\t_SP\t_\t{head}\tdep\t_\t_\n"

    found = read(
        f"# newdoc id = blank\n{blank(1, 0)}\n# newdoc id = a\n{blank(1, 2)}"
        f"2\tGo\tgo\tVERB\tVB\t_\t0\tROOT\t_\tSpaceAfter=No\n{blank(3, 2)}"
        "4\ton\ton\tADP\tRP\t_\t3\tprt\t_\t_\n",
        "a.conllu",
    )

    assert (found.sentences, found.names) == (["Go on"], ["a"])
    assert (found["head"], found["space_after"]) == ([0, 1], [True, True])


def test_white_space_in_a_vertical_file(read):
    assert read("Go\tVB\n \t_SP\non\tRP\n.\t.\n\n\t_SP\nNow\tRB\n").sentences == ["Go on .", "Now"]


def test_numbers_that_make_no_tree_are_no_heads(read):
    found = read(
        "Kim\tNNP\t310\tnsubj\ngave\tVBD\t200\troot\nup\tRP\t95\tprt\n.\t.\t12\tpunct\n\n" * 3
    )

    assert set(found["head"]) == {None}


TABLE = """doc_id,sentence_id,token_id,token,lemma,upos,head_token_id,dep_rel,party,score
a,1,1-2,NA's,NA,NA,NA,NA,red,1
a,1,1,NA,NA,PROPN,3.0,nsubj,red,1
a,1,2,'s,NA,AUX,3.0,aux,red,1
a,1,3,gone,go,VERB,0.0,root,red,1
b,1,1,Go,go,VERB,0.0,root,blue,1
b,1,2,on,on,ADP,1.0,compound:prt,blue,2
"""


@pytest.mark.parametrize("batch_size", [1, 10**6])
def test_ranges_missing_values_and_attributes_of_a_table(read, batch_size):
    found = read(TABLE, "a.csv", batch_size=batch_size)

    assert found.sentences == ["NA 's gone", "Go on"]
    assert found["lemma"] == ["NA", None, "go", "go", "on"]
    assert [one.attributes for one in found.documents] == [{"party": "red"}, {"party": "blue"}]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a,1,2,'s,NA,AUX,3.0,aux,red,1\n", "", "4: found token number 3 where 2 was due"),
        ("1.0,compound", "x,compound", "7: the token's head is not a number"),
        ("1.0,compound", "7,compound", "7: the head is 7"),
        (",gone,", ",,", "5: the word is missing"),
        (",gone,", ",go,ne,", "5: found 11 cell"),
        ("b,1,2", "a,1,4", "7: an earlier sentence resumes"),
    ],
)
def test_damaged_tables(read, old, new, message):
    with pytest.raises(InputError, match=f"a.csv:{message}"):
        read(TABLE.replace(old, new), "a.csv")


def test_a_table_without_a_parse_may_lack_rows(read):
    rows = [row for row in udpipe(DOCUMENTS) if row["upos"] not in ("PUNCT", "DET")]
    text = as_r_writes([row | {"head_token_id": None, "dep_rel": None} for row in rows])

    assert read(text).sentences[:2] == [
        "gardener referred to old map",
        "She wanted to look for well",
    ]


def test_a_table_with_spacys_own_names(read):
    found = read(
        "i,text,lemma_,pos_,tag_,head\n0,Went,go,VERB,VBD,Went\n1,.,.,PUNCT,.,Went\n", "a.csv"
    )

    assert (found["form"], found["lemma"], found["head"]) == (
        ["Went", "."],
        ["go", "."],
        [None] * 2,
    )


def test_a_token_table_is_never_taken_for_rows_of_prose(read):
    with pytest.raises(InputError, match="has a row for each token"):
        read(pl.DataFrame(udpipe(DOCUMENTS)).write_ndjson(), "a.jsonl")


def test_other_tables_beside_a_corpus_are_passed_over(read_paths, tmp_path):
    (tmp_path / "a.conllu").write_bytes(written("conllu"))
    (tmp_path / "words.csv").write_text("word,pos,count\ngo,VERB,3\nup,ADP,2\n")
    (tmp_path / "sizes.parquet").write_bytes(parquet([{"file": "a", "size": 1}]))

    assert [source.name for source in read_paths(tmp_path).sources] == ["a.conllu"]


def test_parquet_may_be_compressed_again(read):
    assert_holds(read(gzip.compress(written("udpipe.parquet")), "a.parquet.gz"), DOCUMENTS)


def test_damaged_and_swollen_parquet(read, tmp_path):
    with pytest.raises(InputError, match="truncated or damaged"):
        read(written("udpipe.parquet")[:-20])
    row = pl.DataFrame({"sentence_id": [1], "token": ["a" * 10_000], "upos": ["NOUN"]})
    row.select(pl.all().gather([0] * 100_000)).write_parquet(tmp_path / "large")
    with pytest.raises(InputError, match="expands to more than"):
        read((tmp_path / "large").read_bytes(), batch_size=100_000)


def test_a_load_says_what_it_found(tmp_path):
    (tmp_path / "a.csv").write_text(TABLE)
    (tmp_path / "b.txt").write_text("Kim\tNNP\t2\tSBJ\nleft\tVBD\t0\tROOT\n")
    with pvduck.open(tmp_path / "a.duckdb", write=True) as db:
        found = db.load([tmp_path / "a.csv", tmp_path / "b.txt"]).found

    first, second, third = found_lines(found)
    assert first == "Found 3 annotated documents, with tags, lemmas (in 2) and a parse (in 2)."
    assert second.startswith("The heads in 1 document are not used")
    assert third == "Attributes: party."
