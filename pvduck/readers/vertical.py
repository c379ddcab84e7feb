"""One token a line: CWB, Sketch Engine, TreeTagger and, with a column of chunks, CoNLL-2000."""

import html
import re

import polars as pl

from pvduck.readers.blocks import Block, Mark, Parsed
from pvduck.readers.columns import DOCUMENT_ELEMENTS
from pvduck.readers.fields import count_fields, first_line, read_fields, to_token_columns
from pvduck.readers.layout import MARKUP
from pvduck.readers.options import IGNORED
from pvduck.readers.word_types import per_type

# No sentence runs across the start or end of one of these.
_BREAKING = [*DOCUMENT_ELEMENTS, "s", "p", "u", "head", "div", "item", "gap", "unclear"]
_DESCRIBING = [*DOCUMENT_ELEMENTS, "corpus"]
_ATTRIBUTE = re.compile(r"""(?<=\s)([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&#39;": "'", "&amp;": "&"}
_NO_LEMMA = ["<unknown>", "@card@", "@ord@", "[number]"]


def parse(block: Block) -> Parsed:
    layout = block.layout
    rows = read_fields(block)
    is_token = rows.select(_is_token(block)).to_series()
    others = _other_lines(block, rows, is_token)
    breaks = pl.repeat(False, len(rows), eager=True).scatter(others.filter("breaks")["line"], True)
    rows = rows.with_columns(form=pl.when(is_token).then("form"), breaks=breaks)
    check_tokens(block, rows)
    rows = to_token_columns(block, rows)
    if "id" in rows.columns:
        rows = rows.with_columns(breaks=pl.col("id").eq_missing(1))
    if "lemma" in rows.columns:
        rows = rows.with_columns(pl.when(~pl.col("lemma").is_in(_NO_LEMMA)).then("lemma"))
    if layout.is_escaped:
        rows = _unescape(rows)
    marks = _marks(others, layout.document_element)
    return Parsed(block, _with_glue(rows, others), marks)


def _is_token(block: Block) -> pl.Expr:
    """Most lines are settled here. The rest need a look at their whole text."""
    columns = block.layout.columns
    form = pl.col("form")
    tag = pl.col("tag" if "tag" in columns else "upos")
    is_token = form.is_not_null() & tag.is_not_null() & (form != "-DOCSTART-")
    if block.layout.separator == " ":  # then comments and markup have fields too
        is_plain = ~form.cat.starts_with("#") & (~form.cat.starts_with("<") | (form == "<"))
        is_hash = form.cat.starts_with("#") & _is_well_formed(block) & _has_tag_shape(tag)
        is_token &= is_plain | is_hash | form.cat.ends_with(">")
    return is_token.fill_null(False)


def _is_well_formed(block: Block) -> pl.Expr:
    has_chunks = "chunk" in block.layout.columns
    return pl.col("surplus").is_null() & (pl.col("chunk").is_not_null() if has_chunks else True)


def _has_tag_shape(tag: pl.Expr) -> pl.Expr:
    return tag.is_in(["#", "$", "SYM", "NN", "NNP", "NP", "CD", "ADD", "NFP", "X", "NOUN", "PROPN"])


def _other_lines(block: Block, rows: pl.DataFrame, is_token: pl.Series) -> pl.DataFrame:
    """The lines that are no tokens: `line`, `text`, `element` and `breaks`."""
    lines = rows["line"].filter(~is_token)
    text, element = pl.col("text"), pl.col("element")
    others = (
        pl.DataFrame({"line": lines, "text": block.lines.gather(lines).str.strip_chars()})
        .with_columns(element=text.str.extract(r"^</?([\w:-]+)").str.to_lowercase())
        .with_columns(breaks=element.is_in(_BREAKING).fill_null(~text.str.contains("^[#<]")))
    )
    line = first_line(others, ~text.str.contains(rf"^($|#|-DOCSTART-|{MARKUP}$)"))
    if line is not None:
        raise _malformed(block, line)
    return others


def check_tokens(block: Block, rows: pl.DataFrame) -> None:
    is_token = pl.col("form").is_not_null()
    is_bad = pl.lit(False)
    if block.layout.separator == " ":  # a space in a word would shift its tag
        is_bad = pl.col("surplus").is_not_null()
    if "chunk" in rows.columns:
        is_bad |= pl.col("chunk").is_null()
    if (line := first_line(rows, is_token & is_bad)) is not None:
        raise _malformed(block, line)
    if "chunk" in rows.columns:
        chunks = rows["chunk"].filter(rows["form"].is_not_null()).unique().cast(pl.String)
        unknown = chunks.filter(~chunks.str.contains(r"^(O|[BIES]-\S+)$")).to_list()
        if (
            unknown
            and (line := first_line(rows, is_token & pl.col("chunk").is_in(unknown))) is not None
        ):
            raise block.error(
                line,
                f"found the chunk tag {rows['chunk'][line][:40]!r}. "
                "Write O, or B-, I-, E- or S- and a type, as in B-NP.",
            )


def _malformed(block: Block, line: int) -> Exception:
    columns = block.layout.columns
    names = ", ".join("ignored" if role == IGNORED else role for role in columns)
    return block.error(
        line,
        f"found {count_fields(block, line)} field(s) in {block.lines[line][:40]!r}, but the file's "
        f"tokens have {len(columns)} ({names}). Correct the line, or name the columns with "
        "--columns.",
    )


def _unescape(rows: pl.DataFrame) -> pl.DataFrame:
    plain = pl.col("text").str.replace_many(_ENTITIES).cast(pl.Categorical)
    return rows.with_columns(
        per_type(rows[name], lambda types: types.select(plain)).to_series().alias(name)
        for name in ("form", "lemma")
        if name in rows.columns
    )


def _with_glue(rows: pl.DataFrame, others: pl.DataFrame) -> pl.DataFrame:
    return rows


def _marks(others: pl.DataFrame, document_element: str | None) -> list[Mark]:
    text = pl.col("text")
    opens = pl.col("element").is_in(_DESCRIBING) & ~text.str.starts_with("</")
    marks = []
    for line, tag, element, _ in others.filter(opens | text.str.starts_with("-DOCSTART-")).rows():
        attributes = {
            key: html.unescape("".join(value))
            for key, *value in _ATTRIBUTE.findall(tag)
            if any(value)
        }
        name = attributes.pop("id", None) or attributes.pop("xml:id", None)
        starts = element in (None, document_element or element) and element != "corpus"
        marks.append(Mark(line, starts, name or attributes.get("name"), attributes))
    return marks
