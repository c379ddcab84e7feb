"""One token a line: CWB, Sketch Engine, TreeTagger and, with a column of chunks, CoNLL-2000."""

import polars as pl

from pvduck.ingest.readers import markup
from pvduck.ingest.readers.blocks import Block, Cell, Mark, Parsed
from pvduck.ingest.readers.columns import CHUNK_TAG
from pvduck.ingest.readers.comments import comment_marks
from pvduck.ingest.readers.distinct_words import per_type
from pvduck.ingest.readers.fields import (
    NO_WORD,
    first_line,
    malformed,
    read_fields,
    to_token_columns,
)
from pvduck.ingest.readers.white_space import BLANK, SPACE_TAGS
from pvduck.ingest.tagsets import tag_class

_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&#39;": "'", "&amp;": "&"}
_NEW_DOCUMENT = "-DOCSTART-"
_RULE = "-----"  # CLAWS writes it as a tag between sentences


def parse(block: Block) -> Parsed:
    layout = block.layout
    rows = read_fields(block)
    is_space = _tag(rows).is_in(SPACE_TAGS) & pl.col("form").is_null()
    rows = rows.with_columns(form=pl.when(is_space).then(pl.lit(BLANK)).otherwise("form"))
    is_token = _is_token(block, rows)
    others = _other_lines(block, rows["line"].filter(~is_token))
    if "id" in rows.columns:
        is_token &= ~rows["id"].str.contains(NO_WORD).fill_null(False)
    rows = rows.with_columns(
        form=pl.when(is_token).then("form"), breaks=_flags(len(rows), others.filter("breaks"))
    )
    _check_tokens(block, rows)
    marks = _marks(block, rows, others)
    rows = to_token_columns(block, rows)
    if "id" in rows.columns:
        number = pl.when(is_token).then("id")
        restarts = pl.col("breaks") | number.eq_missing(0)
        is_from_one = layout.numbering == "position"
        rows = rows.with_columns(breaks=number.eq_missing(1) if is_from_one else restarts)
    if layout.is_escaped:
        rows = rows.with_columns(
            _unescape(rows[name]) for name in {"form", "lemma"} & {*rows.columns}
        )
    if layout.marks_spacing:
        is_glue = pl.lit(_flags(len(rows), others.filter(element="g")))
        glue_follows = pl.when(is_glue | is_token).then(is_glue).backward_fill().shift(-1)
        rows = rows.with_columns(space_after=~glue_follows.fill_null(False))
    return Parsed(block, rows, marks)


def _marks(block: Block, rows: pl.DataFrame, others: pl.DataFrame) -> list[Mark]:
    marks = markup.document_marks(others, block.layout.document_element)
    new_documents = others.filter(pl.col("text").str.starts_with(_NEW_DOCUMENT))["row"]
    marks += [Mark(row, starts_document=True) for row in new_documents]
    if "document" in rows.columns:
        name = pl.col("document")
        tokens = rows.filter(pl.col("form").is_not_null() & name.is_not_null())
        file = pl.lit(pl.Series(block.first_lines)).search_sorted(pl.col("line"), "right")
        firsts = tokens.filter(name.ne_missing(name.shift()) | (file != file.shift()))
        marks += [Cell(row, True, one) for row, one in firsts.select("line", name).iter_rows()]
    return marks + comment_marks(others)


def _tag(rows: pl.DataFrame) -> pl.Expr:
    return pl.col("tag" if "tag" in rows.columns else "upos")


def _is_token(block: Block, rows: pl.DataFrame) -> pl.Series:
    form, tag = pl.col("form"), _tag(rows)
    # A comment or markup may have fields too. "# # O" is a token, because its tag is one.
    is_suspect = form.str.starts_with("# ")
    if block.layout.separator == " ":
        is_suspect = form.str.starts_with("#") | form.str.starts_with("<")
    candidates = rows.select(tag.filter(is_suspect).unique().drop_nulls()).to_series()
    tags = [one for one in candidates if tag_class(block.layout.tagset or "", one) is not None]
    is_token = tag.is_not_null() & (form != _NEW_DOCUMENT) & (tag != _RULE)
    is_token &= ~is_suspect | (tag.is_in(tags) & pl.col("surplus").is_null())
    return rows.select(is_token.fill_null(False)).to_series()


def _other_lines(block: Block, lines: pl.Series) -> pl.DataFrame:
    """The lines that are no tokens: blank ones, comments and markup. Anything else is refused."""
    text, is_parsed = pl.col("text"), "head" in block.layout.columns
    # The heads of a parse count across a gap.
    breaking = [name for name in markup.BREAKING if not (is_parsed and name in markup.GAPS)]
    others = (
        pl.DataFrame({"line": lines, "text": block.lines.gather(lines).str.strip_chars()})
        .with_columns(row="line", element=markup.element_of(text))
        .with_columns(
            breaks=pl.col("element").is_in(breaking).fill_null(~text.str.contains("^[#<]"))
        )
    )
    is_known = text.str.contains(rf"^($|#|{_NEW_DOCUMENT}|{markup.MARKUP}$)")
    is_known |= text.str.contains(_RULE, literal=True)
    if not is_parsed:  # what is left of a token that is a line break
        is_known |= text.str.contains(r"^(SPACE|_SP)(\s|$)")
    if header := block.layout.header:
        is_known |= text.str.replace_all(r"\s+", " ") == " ".join(header)
    if (line := first_line(others, ~is_known)) is not None:
        raise malformed(block, line)
    return others


def _flags(length: int, chosen: pl.DataFrame) -> pl.Series:
    return pl.repeat(False, length, eager=True).scatter(chosen["row"], True)


def _check_tokens(block: Block, rows: pl.DataFrame) -> None:
    is_token = pl.col("form").is_not_null()
    # Between spaces, a field too many means a word with a space in it, and a shifted tag.
    is_bad = pl.col("surplus").is_not_null() & (block.layout.separator == " ")
    if "chunk" in rows.columns:
        is_bad |= pl.col("chunk").is_null()
    if (line := first_line(rows, is_token & is_bad)) is not None:
        raise malformed(block, line)
    if "chunk" in rows.columns:
        chunks = rows.select(pl.col("chunk").filter(is_token).unique()).to_series()
        unknown = [chunk for chunk in chunks if not CHUNK_TAG.fullmatch(chunk)]
        if (line := first_line(rows, is_token & pl.col("chunk").is_in(unknown))) is not None:
            raise block.error(
                line,
                f"found the chunk tag {rows['chunk'][line][:40]!r}. "
                "Write O, or B-, I-, E- or S- and a type, as in B-NP.",
            )


def _unescape(words: pl.Series) -> pl.Series:
    plain = pl.col("text").str.replace_many(_ENTITIES).cast(pl.Categorical).alias(words.name)
    return per_type(words, lambda types: types.select(plain)).to_series()
