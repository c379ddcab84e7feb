"""Each remedy that a reader suggests is followed, and must then give the right words."""

import gzip
import io
import re
import shlex
import tempfile
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.listing import find_sources
from pvduck.ingest.readers.objects import batches_from_frame
from pvduck.ingest.readers.options import PLAIN_FORMATS, ReadOptions
from pvduck.ingest.readers.text import read_texts
from tests.ingest.readers.writers import pdf_file, scan, word_file, workbook

WORDS = "Kim gave it up ."
PAIRS = list(zip(WORDS.split(), ["NNP", "VBD", "PRP", "RP", "."], strict=True))
TAGGED = " ".join(f"{word}/{tag}" for word, tag in PAIRS) + "\n"
VERTICAL = "".join(f"{word}\t{tag}\n" for word, tag in PAIRS)
CHUNKED = "Kim NNP B-NP\ngave VBD B-VP\nit PRP B-NP\nup RP B-PRT\n. . O\n"
TREE = "(S (NP (NNP Kim)) (VP (VBD gave) (NP (PRP it)) (PRT (RP up))) (. .))\n"
CONLLU = "".join(
    f"{number}\t{word}\t_\t_\t{tag}\t_\t{0 if number == 2 else 2}\tdep\t_\t_\n"
    for number, (word, tag) in enumerate(PAIRS, 1)
)
XML = (
    '<bncDoc><s><w c5="NP0">Kim </w><w c5="VVD">gave </w><w c5="PNP">it </w>'
    '<w c5="AVP">up</w><c c5="PUN">.</c></s></bncDoc>'
)
TABLE = f"id,text\n1,{WORDS}\n"
ROW = f'{{"text": "{WORDS}"}}\n'
TOKENS = "doc_id,sentence_id,token_id,token,xpos\n" + "".join(
    f"a,1,{number},{word},{tag}\n" for number, (word, tag) in enumerate(PAIRS, 1)
)
PAGE = f"<html><body><p>{WORDS}</p></body></html>"
WIDE = range(limits.MAX_COLUMNS)


def zipped(content, depth=1, name="a"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, zipped(content, depth - 1) if depth > 1 else content)
    return buffer.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def words_of(*paths, **options):
    """By file. Plain text is read, but not parsed."""
    with find_sources(paths, ReadOptions(**options)) as listing, listing.reading(listing.sources):
        words = {}
        for source in listing.sources:
            if source.format in PLAIN_FORMATS:
                texts = read_texts(source, listing.open, listing.options)
                found = [paragraph for text in texts for paragraph in text.paragraphs]
            else:
                found = [word for one in listing.batches([source]) for word in one.tokens["form"]]
            words[source.name] = " ".join(found)
        return words


@dataclass
class Case:
    """A bad file, the words of the advice, and the file or options of one who follows it."""

    name: str
    bad: str | bytes
    advice: str
    good: str | bytes | None = None
    options: dict = field(default_factory=dict)
    words: str = WORDS
    given: dict = field(default_factory=dict)
    saved_as: str | None = None


def edit(name, good, right, wrong, advice, **more):
    """The file has one fault, and the remedy is to undo it."""
    assert right in good
    return Case(name, good.replace(right, wrong, 1), advice, good, **more)


TEXT = {"format": "text"}
CASES = [
    Case("a.gz", gzip.compress(TAGGED.encode())[:-6], "download it again", TAGGED),
    Case("a", TAGGED + "\0" * 9, "download it again", TAGGED),
    Case("a.7z", b"7z\xbc\xaf\x27\x1c\0\4\0\0\0", "unpack it", TAGGED, saved_as="a"),
    Case("a.zip", zipped(TAGGED, 6), "Unpack them", TAGGED, saved_as="a"),
    Case("a.conllu", WORDS, "with --input-format text", options=TEXT),
    Case("a.pos", WORDS, "with --input-format", options=TEXT),
    Case(
        "a", TREE, "trees.* with --input-format", None, {"format": "trees"}, given={"format": "bnc"}
    ),
    Case("a.rtf", "{\\rtf1 Kim gave it up .}", r"Save it as .* \.txt", WORDS, saved_as="a.txt"),
    Case("a.doc", b"\xd0\xcf\x11\xe0" + bytes(99), r"Save it as .* \.txt", WORDS, saved_as="a.txt"),
    Case("a.sav", b"$FL2" + bytes(99), "Save it as CSV", TABLE, saved_as="a.csv"),
    Case("a.json", f"[\n{ROW}]", "as JSON Lines", ROW),
    Case("a.xml", f"<p>{WORDS}</p>", r"alone as \.txt", WORDS, saved_as="a.txt"),
    Case("a.js", WORDS, "by itself with --input-format text", options=TEXT),
    Case("a", re.sub("/[A-Z]+", "/QQ", TAGGED, count=2), "--tagset", options={"tagset": "penn"}),
    Case(
        "a.vrt",
        "".join(f"X{len(word)}\tQ9\t{tag}\t{word}\n" for word, tag in PAIRS),
        "name the columns with --columns",
        options={"columns": "_,_,tag,word"},
        given={"columns": "_,tag,_,word"},
    ),
    Case("a.conllu", re.sub(r"\t([A-Z]{2,}|\.(?=\t_\t2))\t", "\t_\t", CONLLU), "Tag it", CONLLU),
    Case("a", VERTICAL.replace("\n", "\tx" * len(WIDE) + "\n"), "Remove some", VERTICAL),
    edit("a.conllu", CONLLU, "3\tit", "three\tit", "starts with a number and a tab"),
    edit("a.conllu", CONLLU, "\tit\t_\t_", "\tit", "Write _ in empty fields"),
    edit("a.conllu", CONLLU, "\tit\t", "\t\t", "Write it in the second field"),
    edit("a.conllu", CONLLU, "\t2\tdep", "\ttwo\tdep", "not a number. Correct it"),
    edit("a.conllu", CONLLU, "\t2\tdep", "\t9\tdep", "head"),
    edit("a.vrt", VERTICAL, "it\tPRP", "it", "Correct the line"),
    edit("a", CHUNKED, "B-PRT", "PRT", "Write O, or B-"),
    edit("a", TAGGED, "it/PRP", "it", "every word must have a tag"),
    Case(
        "a",
        TAGGED.replace("it/PRP", "it"),
        "--input-format",
        None,
        TEXT,
        TAGGED.replace("it/PRP", "it").strip(),
    ),
    edit("a.mrg", TREE, "(. .))", "(. .)", r"Add any missing \)"),
    Case(
        "a.mrg",
        TREE.replace("(. .)", "(. ))"),
        "-RRB-",
        TREE.replace("(. .)", "(-RRB- -RRB-)"),
        words="Kim gave it up )",
    ),
    edit("a.mrg", TREE, "(NP (PRP it))", "(NP (PRP it) all)", "Give each word its tag"),
    Case(
        "a.prd",
        "(S (NP-SBJ Kim) (VP gave (NP-OBJ it) (PRT up)) .)",
        r"tagged trees \(.mrg\)",
        TREE,
        saved_as="a.mrg",
    ),
    edit("a.xml", XML, "</s></bncDoc>", "", "copy it again"),
    edit("a.xml", XML, "<bncDoc>", '<!DOCTYPE a [<!ENTITY e "a">]><bncDoc>', "Remove them"),
    Case(
        "a.xml",
        '<!DOCTYPE a SYSTEM "a.dtd">' + XML.replace("Kim", "K&i;m"),
        "Write its character",
        XML,
    ),
    edit("a.xml", XML, "</s>", "<p>" * 1001 + "</s>", "Close them"),
    Case("a.csv", f"id,review\n1,{WORDS}\n", "--text-column", options={"text_column": "review"}),
    edit("a.csv", TABLE, "id,text\n", "", "needs a header row"),
    edit("a.csv", TABLE, "id,", "text,", "Rename one"),
    Case(
        "a.csv", "id,text\n1,Oh, go\n", "Put quotes around", 'id,text\n1,"Oh, go"\n', words="Oh, go"
    ),
    edit("a.csv", TABLE, "id,", "".join(f"c{number}," for number in WIDE), "Remove some"),
    Case("a.jsonl", ROW.replace("{", "{\n"), "Write one a line", ROW),
    Case("a.jsonl", ROW + '{"id": 2}', "may be null", ROW + '{"id": 2, "text": null}'),
    Case("a.jsonl", ROW + '{"id": 2}', "delete the row", ROW),
    edit("a.csv", TOKENS, "a,1,3,", "a,1,x,", "not a number. Correct it"),
    edit("a.csv", TOKENS, ",it,", ",,", "Write it in its cell"),
    edit("a.csv", TOKENS, "a,1,3,", ",1,3,", "Give every row one"),
    edit("a.csv", TOKENS, "a,1,3,", "a,2,1,On,IN\na,1,3,", "Sort the rows"),
    Case(
        "a.csv",
        TOKENS + "a,2,1,1,000,CD\n",
        "Put quotes around",
        TOKENS + 'a,2,1,"1,000",CD\n',
        words=f"{WORDS} 1,000",
    ),
    Case("a.csv", VERTICAL.replace("\t", ","), "with tabs between its columns", VERTICAL),
    Case(
        "a.xlsx",
        workbook(a=[["word", "tag"], *PAIRS]),
        "Save it as CSV",
        "word,tag\n" + VERTICAL.replace("\t", ","),
        saved_as="a.csv",
    ),
    Case(
        "a.xlsx",
        workbook(a=[["id", "post"], [1, "Go"]]),
        "--text-column",
        options={"text_column": "post"},
        words="Go",
    ),
    Case("a.docx", word_file([WORDS])[:-99], "save it as docx", word_file([WORDS])),
    Case("a.odt", zipped(WORDS, name="mimetype"), "save it as text", WORDS, saved_as="a.txt"),
    Case("a.pdf", pdf_file([WORDS])[:200], "download it again", pdf_file([WORDS])),
    Case("a.pdf", pdf_file([WORDS], encrypt="secret"), "a copy without one", pdf_file([WORDS])),
    Case("a.pdf", pdf_file([scan()]), "run OCR", pdf_file([scan(), WORDS])),
    Case("a.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "without a password", word_file([WORDS])),
    Case("a.html", PAGE.replace("<p>", "<div>" * 1001), "save it as text", WORDS, saved_as="a.txt"),
    Case("a.srt", WORDS, r"rename it to end in \.txt", saved_as="a.txt"),
    Case("a", "INFO:me:go\nINFO:me:on", "--input-format text", None, TEXT, "INFO:me:go INFO:me:on"),
    Case("a", "@Begin\n*MOT:\tKim gave it up .\n@End", "words alone as text", WORDS),
    Case(
        "a",
        " ".join(f"{word}<{tag}>" for word, tag in PAIRS),
        "write word_TAG",
        TAGGED.replace("/", "_"),
    ),
    Case(
        "a",
        "".join(f"{tag} {word}\n" for word, tag in PAIRS),
        "--columns",
        options={"columns": "tag,word"},
    ),
    Case("a.jsonl", ROW.replace("text", "post"), "--text-column", options={"text_column": "post"}),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.name} {case.advice}")
def test_following_a_remedy_gives_the_words(tmp_path, case):
    if library := {".docx": "mammoth", ".pdf": "pypdfium2", ".srt": "pysubs2"}.get(
        Path(case.name).suffix
    ):
        pytest.importorskip(library)
    write(tmp_path, {case.name: case.bad})
    with pytest.raises(InputError, match=case.advice):
        words_of(tmp_path / case.name, **case.given)

    name = case.saved_as or case.name
    write(tmp_path, {name: case.good or case.bad})

    assert list(words_of(tmp_path / name, **case.options).values()) == [case.words]


@pytest.mark.parametrize(
    ("limit", "name", "bad", "advice", "good", "saved_as"),
    [
        (
            "MAX_SENTENCE_TOKENS",
            "a",
            "Go\tVB\non\tRP\n" * 6,
            "Mark where sentences end",
            "Go\tVB\non\tRP\n\n" * 6,
            "a",
        ),
        (
            "MAX_LINE_BYTES",
            "a",
            "Go/VB on/RP " * 50_000,
            "Break it into lines",
            "Go/VB on/RP\n" * 6,
            "a",
        ),
        (
            "MAX_LINE_BYTES",
            "a.csv",
            "text\n" + "Go on " * 50_000,
            r"as a \.txt",
            "Go on " * 6,
            "a.txt",
        ),
    ],
    ids=["sentence", "line", "row"],
)
def test_the_remedy_for_a_limit(tmp_path, monkeypatch, limit, name, bad, advice, good, saved_as):
    monkeypatch.setattr(limits, limit, 11)
    write(tmp_path, {name: bad})
    with pytest.raises(InputError, match=advice):
        words_of(tmp_path / name)
    write(tmp_path, {saved_as: good})

    assert words_of(tmp_path / saved_as) == {saved_as: " ".join(["Go on"] * 6)}


FRAME = pl.DataFrame(PAIRS, ["form", "tag"], orient="row")
PARSED = FRAME.with_columns(head=pl.Series([2, 0, 2, 2, 2]), relation=pl.lit("dep"), sentence=1)


@pytest.mark.parametrize(
    ("bad", "advice", "good"),
    [
        (FRAME.rename({"form": "w"}), "Rename them", FRAME),
        (
            pl.concat([FRAME, FRAME[:1].with_columns(form=pl.lit(None, pl.String))]),
            "Remove the row",
            FRAME,
        ),
        (FRAME.with_columns(tag=pl.lit("QQ")), "tags of one of penn", FRAME),
        (PARSED.drop("sentence"), "Add the column", PARSED),
        (PARSED.with_columns(head=pl.Series([1, 1, 1, 1, 1])), "Renumber the heads", PARSED),
        (PARSED.with_columns(sentence=pl.Series([1, 1, None, 1, 1])), "Give every row one", PARSED),
        (PARSED.with_columns(sentence=pl.Series([1, 1, 2, 1, 1])), "Sort the rows", PARSED),
    ],
)
def test_the_remedy_for_a_frame(bad, advice, good):
    def forms(frame):
        return [word for one in batches_from_frame(frame, "mine")[1] for word in one.tokens["form"]]

    with pytest.raises(InputError, match=advice):
        forms(bad)

    assert forms(good) == WORDS.split()


def test_the_columns_that_are_advised_read_the_output_of_claws(read):
    lines = ["002 ----- -----", "010 NP1 Kim Z1", "020 VVD gave A9-", "030 RP up Z5"]
    content = "".join(f"{n:07} {line}\n" for n in (1, 2) for line in lines)

    assert read(content, columns="_,_,tag,word").sentences == ["Kim gave up"] * 2


def test_an_option_for_one_file_is_not_advised_for_its_neighbours(tmp_path):
    write(
        tmp_path, {"a": "The/at jury/nn left/vbd", "b": re.sub("/[A-Z]+", "/QQ", TAGGED, count=2)}
    )
    with pytest.raises(InputError, match=r"(?s)--tagset.*load this one alone"):
        words_of(tmp_path)

    assert words_of(tmp_path / "b", tagset="penn") == {"b": WORDS}


def test_a_file_that_was_left_out_is_loaded_when_it_is_named(tmp_path):
    write(tmp_path, {"a": TAGGED, "note.txt": "Go on."})
    with find_sources([tmp_path]) as listing:
        assert "name the file itself" in dict(listing.skipped)["note.txt"]

    assert words_of(tmp_path, tmp_path / "note.txt") == {"a": WORDS, "note.txt": "Go on."}


def test_a_table_that_was_left_out_is_loaded_with_its_column(tmp_path):
    write(tmp_path, {"a.csv": TABLE, "b.csv": "review\nWe all gave up on it\n"})
    with find_sources([tmp_path]) as listing:
        assert "by itself and name the column with --text-column" in dict(listing.skipped)["b.csv"]

    assert words_of(tmp_path / "b.csv", text_column="review") == {"b.csv": "We all gave up on it"}


def following_advice(*paths, encoding="utf-8"):
    """The words, after at most one error about encodings, and that error."""
    try:
        return words_of(*paths, encoding=encoding), ""
    except InputError as error:
        message = str(error)
    if "Leave out --encoding" in message:
        return words_of(*paths), message
    (value,) = shlex.split(re.search("oad with --encoding (.*)", message)[1])
    return words_of(*paths, encoding=value), message


ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"]
NAMES = ["a.txt", "old/a.txt", "Kim's, b=c.txt", "d[1].txt", "e[1], f.txt", "é.txt"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from(NAMES), st.sampled_from(ENCODINGS), min_size=1),
    st.sampled_from(["utf-8", "cp1252", "latin-1", "utf-16"]),
    st.booleans(),
)
def test_one_error_is_enough_to_read_any_mix_of_encodings(encodings, first_try, is_tagged):
    texts = {
        name: "Kim gave up the " + ("cafe" if encoding == "ascii" else "café")
        for name, encoding in encodings.items()
    }
    tags = ["/NNP", "/VBD", "/RP", "/DT", "/NN"] if is_tagged else [""] * 5
    files = {
        name: " ".join(map(str.__add__, text.split(), tags)).encode(encodings[name])
        for name, text in texts.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), files)

        assert following_advice(Path(folder), encoding=first_try)[0] == texts


def test_the_error_names_the_files_that_are_not_in_utf_8(tmp_path):
    text = "It’s the café that we went to."
    write(
        tmp_path, {"a": text, "b": text.encode("cp1252"), "c": "Go on.", "d": text.encode("cp1252")}
    )
    words, message = following_advice(tmp_path)

    assert words == {"a": text, "b": text, "c": "Go on.", "d": text}
    assert message.startswith("b:1: byte 0x92") and "Not in UTF-8: b, d." in message
    assert "a: is in UTF-8, which cp1252 would" in following_advice(tmp_path, encoding="cp1252")[1]
    assert words_of(tmp_path, encoding="cp1252,a=utf-8") == words
    assert words_of(tmp_path, encoding="[bd]*=cp1252") == words


def test_one_encoding_is_advised_where_it_suits_all(tmp_path):
    write(tmp_path, {"a": "Go on.", "b": b"The caf\xe9 shut down."})

    assert "Load with --encoding cp1252\n" in following_advice(tmp_path)[1]


def test_files_of_one_name_in_two_folders_get_their_own_encodings(tmp_path):
    text = "The café shut down."
    write(tmp_path, {"new/a": text, "old/a": text.encode("cp1252")})

    assert following_advice(tmp_path / "new", tmp_path / "old")[1].endswith("name it instead.")
    options = ReadOptions(encoding=f"{tmp_path}/old/a=cp1252")
    with find_sources([tmp_path / "new", tmp_path / "old"], options) as listing:
        assert [list(listing.lines(one)) for one in listing.sources] == [[text], [text]]
    assert "old" not in str(options.choices)


def test_what_expands_too_far_loads_once_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 0)
    write(tmp_path, {"a.gz": gzip.compress(TAGGED.encode() * 9000)})
    with pytest.raises(InputError, match="unpack it yourself"):
        words_of(tmp_path / "a.gz")

    write(tmp_path, {"a": gzip.decompress((tmp_path / "a.gz").read_bytes())})

    assert words_of(tmp_path / "a") == {"a": " ".join([WORDS] * 9000)}
