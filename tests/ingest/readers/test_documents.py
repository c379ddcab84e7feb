"""Word, Excel, PDF, HTML and subtitles."""

import gzip
import sys
import zipfile
import zlib
from datetime import date
from html import escape
from io import BytesIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from reportlab.platypus import PageBreak

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest import listing
from pvduck.ingest.listing import find_sources
from pvduck.ingest.readers.text import check_texts, read_texts
from tests.ingest.readers.writers import WRITERS, pdf_file, scan, word_file, workbook

for module in ("lxml", "mammoth", "pypdfium2", "pysubs2"):
    pytest.importorskip(module)

TEXTS = sorted((Path(__file__).parents[3] / "fixtures" / "sample" / "text").glob("*.txt"))
PROSE = [line for line in TEXTS[0].read_text("utf-8").splitlines() if line]
FRENCH = "Nous avons attendu le train pendant une heure, mais il est parti."


def web_page(paragraphs):
    return ("<!DOCTYPE html>" + "".join(f"<p>{escape(one)}" for one in paragraphs)).encode()


ALL_WRITERS = WRITERS | {"html": web_page}


@pytest.fixture
def body(texts):
    return lambda *file, **options: [one for *_, rest in texts(*file, **options) for one in rest]


def with_part(data, name, change):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        old = zipfile.ZipFile(BytesIO(data))
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return file.getvalue()


def word_with(xml):
    def insert(part):
        return part.replace(b"<w:body>", b"<w:body>" + xml.encode())

    return with_part(word_file([]), "word/document.xml", insert)


@pytest.mark.parametrize("kind", ALL_WRITERS)
@pytest.mark.parametrize("name", ["a.{}", "A.{}.gz", "download"])
def test_each_format_gives_the_same_words(body, kind, name):
    data = ALL_WRITERS[kind](PROSE)
    found = body(gzip.compress(data) if name.endswith("gz") else data, name.format(kind))
    # A PDF does not say where a paragraph ends.
    assert " ".join(found) == " ".join(PROSE)
    assert kind == "pdf" or found == PROSE


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_documents_in_an_archive(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", method) as archive:
        for kind in ("docx", "html", "pdf"):
            archive.writestr(f"a.{kind}", ALL_WRITERS[kind](PROSE[:2]))
        archive.writestr("french.docx", word_file([FRENCH]))
    with find_sources([tmp_path / "all.zip"]) as listing:
        assert [source.format for source in listing.sources] == ["docx", "html", "pdf"]
        assert "not in English" in dict(listing.skipped)["french.docx"]


def test_the_remedy_for_a_document_that_is_taken_for_foreign(body):
    with pytest.raises(InputError, match="--input-format text"):
        body(word_file([FRENCH]), "a.docx")
    assert body(word_file([FRENCH]), "a.docx", format="text") == [FRENCH]


def test_word_runs_changes_and_tables(body):
    xml = (
        "<w:p><w:r><w:t>We ga</w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t>ve</w:t><w:tab/></w:r>"
        "<w:del><w:r><w:delText>in</w:delText></w:r></w:del><w:ins><w:r><w:t>up</w:t></w:r></w:ins>"
        "<w:r><w:br/><w:t>at last.</w:t></w:r></w:p><w:tbl><w:tr>"
        "<w:tc><w:p><w:r><w:t>Look</w:t></w:r></w:p></w:tc>"
        "<w:tc><w:p><w:r><w:t>at noon</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    )
    assert body(word_with(xml), "a.docx") == ["We gave up at last.", "Look", "at noon"]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<title>Log in</title><style>p{}</style><script>a<b</script><p>Go on.", ["Go on."]),
        ("<nav><a>Sign up</a></nav><h1>Look</h1><p>at <b>it</b>em\nsix", ["Look", "at item six"]),
        ("<p>Go<!-- in --> on<sup><a>[1]</a></sup>, 2<sup>nd</sup><p hidden>No", ["Go on, 2nd"]),
        ("<ul><li>Look<li>at&nbsp;R&amp;D&rsquo;s</ul>", ["Look", "at R&D’s"]),
        ("<pre>One.\n\nTwo.</pre>Three.<br>Four.", ["One.", "Two.", "Three.", "Four."]),
        ('<?xml version="1.0" encoding="UTF-8"?>\n<html><p>Zoë</p></html>Go.', ["Zoë", "Go."]),
        ('<meta charset="iso-8859-1"><p>Zoë’s'.encode("cp1252"), ["Zoë’s"]),
        ('<meta charset="iso-8859-1"><p>Zoë’s', ["Zoë’s"]),
        ("<nav><div></nav><p>Go on. Go in. Go out.", ["Go on. Go in. Go out."]),
        ('<script src="a"/><p>Go <embed hidden>on.', ["Go on."]),
        ("<font>" * 900 + "Go on.", ["Go on."]),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_web_pages(body, page, expected):
    assert body(page, "a.html") == expected


def subrip(*cues):
    return "".join(
        f"{n}\n00:00:{n:02},000 --> 00:00:{n:02},900\n{cue}\n\n" for n, cue in enumerate(cues, 1)
    )


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["{\\an8}<i>We set</i>", '<font color="red">off\nat six.</font>'], ["We set off at six."]),
        (["- Go on\n- In a minute.", "Sit down."], ["Go on", "In a minute.", "Sit down."]),
        (["KIM: [sighs] I gave...", "...up.", "(DOOR SHUTS)", "42"], ["I gave up.", "42"]),
        (["Wait for Mr.", "Lee.", "", "No.", "No."], ["Wait for Mr. Lee.", "No.", "No."]),
        (["we gave", "we gave\nup and", "up and\nleft"], ["we gave up and left"]),
    ],
)
@pytest.mark.parametrize("name", ["a.srt", "a.txt"])
def test_subrip(body, cues, expected, name):
    assert body("\ufeff" + subrip(*cues).replace("\n", "\r\n"), name) == expected


def test_webvtt(body):
    content = (
        "WEBVTT - made up\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n"
        "opening\n00:01.000 --> 00:02.000 align:start\n<v Kim>Q&amp;A went\n\n"
        "NOTE check this\nlater on\n\n"
        "part two\n00:00:02.000 --> 00:00:03.000\n"
        "<v Kim>on<00:00:02.100><c.loud> and</c><00:00:02.500> on</v>\n\n"
        "00:03.000 --> 00:04.000\n<v.a Lee>In a way.\n\nNOTE the end\n"
    )
    assert body(content, "a.vtt") == ["Q&A went on and on", "In a way."]


def test_rows_of_a_workbook(texts):
    rows = [["My survey"], [], ["ID", "Day", "Text"], [7, date(2020, 1, 2), "Go on.\r\nStop."], [8]]
    data = workbook(notes=[["by"], ["Kim"]], answers=rows, hidden=[["text"], ["No."]])
    assert texts(data, "a.xlsx") == [
        ("7", {"id": "7", "day": "2020-01-02"}, ["Go on.", "Stop."]),
        ("8", {"id": "8"}, []),
    ]


def test_several_sheets_and_a_column_without_a_header(texts):
    data = workbook(one=[["We gave up at last."]], two=[["text"], ["Go."]])
    assert texts(data, "a.xlsx") == [
        ("a.xlsx#1", {"sheet": "one"}, ["We gave up at last."]),
        ("a.xlsx#2", {"sheet": "two"}, ["Go."]),
    ]


def test_the_text_column_of_a_workbook_can_be_named(body):
    data = workbook(one=[["id", "My story"], [1, "Go."]])
    with pytest.raises(InputError, match="--text-column"):
        body(data, "a.xlsx")
    assert body(data, "a.xlsx", text_column="My story") == ["Go."]


def test_foreign_rows_are_skipped_and_named(body, tmp_path, caplog):
    content = f"id\ttext\na\tGo on.\nb\t{FRENCH}\n"
    assert body(content, "a.tsv") == ["Go on."]
    assert body(content, "a.tsv", format="csv") == ["Go on.", FRENCH]
    (tmp_path / "a.tsv").write_text(content)
    with find_sources([tmp_path / "a.tsv"]) as listing:
        check_texts(listing.sources, listing.open, listing.options)
    assert "--input-format csv keeps them (1): b." in caplog.text


def test_pictures_among_pages_of_text_are_named(body, caplog):
    assert body(pdf_file([scan(), PageBreak(), "Go on."]), "a.pdf")[-1].endswith("Go on.")
    assert "only pictures" in caplog.text


def swollen(data, part):
    return with_part(data, part, lambda xml: xml + b" " * 20 * limits.MEBIBYTE)


def packed_twice(size):
    """A page of that many spaces."""
    stream = zlib.compress(zlib.compress(b" " * size, 1))
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Length %d/Filter[/FlateDecode/FlateDecode]>>stream\n%b\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>"
    ) % (len(stream), stream)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems cannot limit memory")
def test_a_pdf_gets_only_so_much_memory(texts, monkeypatch):
    monkeypatch.setattr(limits, "PDF_MEMORY_ALLOWANCE", 60 * limits.MEBIBYTE)
    with pytest.raises(InputError, match="holds no text"):
        texts(packed_twice(100), "a.pdf")
    with pytest.raises(InputError, match=r"needs more than the limit of 6\d MiB"):
        texts(packed_twice(70 * limits.MEBIBYTE), "a.pdf")


def test_a_document_is_converted_once_and_a_loaded_one_not_at_all(tmp_path, monkeypatch):
    (path := tmp_path / "a.docx").write_bytes(word_file(PROSE))
    monkeypatch.setattr(listing, "converted", spy := Mock(wraps=listing.converted))
    with find_sources([path]) as found:
        [source] = found.sources
        assert list(next(read_texts(source, found.open, found.options)).paragraphs) == PROSE
    with find_sources([path], loaded=[(None, source.checksum)]) as found:
        assert found.sources == [source]

    assert spy.call_count == 1


REFUSALS = {
    "locked.pdf": (lambda: pdf_file(["Go."], encrypt="secret"), "password"),
    "scan.pdf": (lambda: pdf_file([scan()]), "scanned.*OCR"),
    "cut.pdf": (lambda: pdf_file(PROSE)[:900], "damaged"),
    "swollen.pdf": (lambda: b"%PDF-1.4\nstream\n" + zlib.compress(bytes(33 << 20)), "limit of 32"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    "cut.docx": (lambda: word_file(PROSE)[:9000], "damaged"),
    "deep.docx": (lambda: word_with("<w:sdt>" * 2000 + "</w:sdt>" * 2000), "nested too deeply"),
    "swollen.docx": (lambda: word_with(" " * (33 << 20)), "limit of 32 MiB"),
    "entity.docx": (
        lambda: with_part(word_file([]), "word/document.xml", lambda _: "<!DOCTYPE a []><a/>"),
        "DOCTYPE",
    ),
    "swollen.xlsx": (lambda: swollen(workbook(a=[["text"]]), "xl/sharedStrings.xml"), "200 times"),
    "wide.xlsx": (lambda: workbook(a=[["text", *range(300)]]), "limit of 200 columns"),
    "deep.html": (lambda: "<div>" * 100_000, "nested more than 1,000"),
    "prose.srt": (lambda: "Go on.", "no subtitles"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(texts, name):
    make, message = REFUSALS[name]
    with pytest.raises(InputError, match=f"(?s){name}.*{message}"):
        texts(make(), name)


def test_a_string_that_many_cells_share_counts_for_each(texts, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", limits.MEBIBYTE)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        texts(workbook(a=[["text"], *[["Go on. " * 4000]] * 40]), "a.xlsx")
