"""Lines of XML-like markup among tokens, as in vertical files: <doc id="a">, <s>, <g/>."""

import html
import re

import polars as pl

from pvduck.ingest.readers.blocks import Mark

MARKUP = r"<[/!?]?[A-Za-z-][^\t]*>"

_DOCUMENT_ELEMENTS = ("doc", "text", "document", "article", "file")
_DESCRIBING = [*_DOCUMENT_ELEMENTS, "corpus"]
# No sentence runs across the start or end of one of these.
BREAKING = [*_DOCUMENT_ELEMENTS, "s", "p", "u", "head", "div", "item", "gap", "unclear"]

_ELEMENT = re.compile(r"\n *<([A-Za-z]+)\b[^\t\n]*>(?!\t+\S)")
_ATTRIBUTE = re.compile(r"""(?<=\s)([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


def elements_in(text: str) -> set[str]:
    """The elements that open at the start of a line."""
    return set(map(str.lower, _ELEMENT.findall("\n" + text))) if "<" in text else set()


def document_element(elements: set[str]) -> str | None:
    return next((name for name in _DOCUMENT_ELEMENTS if name in elements), None)


def element_of(text: pl.Expr) -> pl.Expr:
    return text.str.extract(r"^</?([\w:-]+)").str.to_lowercase()


def document_marks(lines: pl.DataFrame, document: str | None) -> list[Mark]:
    """From the columns `row`, `text` and `element`. `document` is the element of a document."""
    opens = pl.col("element").is_in(_DESCRIBING) & ~pl.col("text").str.starts_with("</")
    marks = []
    for row, text, element in lines.filter(opens).select("row", "text", "element").iter_rows():
        pairs = ((key, "".join(value)) for key, *value in _ATTRIBUTE.findall(text))
        attributes = {key: html.unescape(value) for key, value in pairs if value}
        name = attributes.pop("id", None) or attributes.pop("xml:id", None)
        starts = element == (document or element) and element != "corpus"
        marks.append(Mark(row, starts, name or attributes.get("name"), attributes))
    return marks
