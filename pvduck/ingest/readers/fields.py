"""Split a block of one-token lines into typed columns, for all the formats that have columns."""

import re

import numpy as np
import polars as pl

from pvduck.errors import InputError
from pvduck.ingest.readers.blocks import Block, guarded
from pvduck.ingest.readers.dependencies import NO_HEAD, NUMBER_PREFIX
from pvduck.ingest.readers.options import IGNORED
from pvduck.ingest.readers.white_space import on_one_line

NO_WORD = r"^\d+[-.]\d+$"  # the id of a range (1-2) or of an empty node (1.1)
_PADDING = re.compile(rb"(?<! ) +(?=[\t\n])|(?<=[\t\n]) +|\A +")
_SPREADSHEET_QUOTES = re.compile(rb'"(?<![^\t\n]")(,|"")"(?=[\t\n])')  # "," and """"
_SPACES = re.compile(rb"[ \t]+")
NO_LEMMA = ["<unknown>", "@card@", "@ord@", "[number]", "\0"]
# Reading a column as categories takes twice as long, which pays only for these.
_CATEGORIES = ("relation", "chunk")
_NEVER_MISSING = ("id", "form", "tag", "upos", "misc", "surplus")


def read_fields(block: Block) -> pl.DataFrame:
    """One row a line: `line`, each named column, and `surplus` for a field after the last."""
    layout = block.layout
    roles = [*layout.columns, "surplus"]
    names = [f"{role}{place}" if role == IGNORED else role for place, role in enumerate(roles)]
    wanted = [role for role in roles if role != IGNORED]
    fields = pl.scan_csv(
        guarded(_tidy(block)),
        separator=layout.separator,
        has_header=False,
        quote_char=None,
        schema={name: pl.Categorical if name in _CATEGORIES else pl.String for name in names},
        missing_columns="insert",
        extra_columns="ignore",
        truncate_ragged_lines=True,
    )
    values = (
        pl.col(name) if name in _NEVER_MISSING else pl.when(pl.col(name) != "_").then(name)
        for name in wanted
    )
    rows = block.collect(fields.select(values)).slice(1).with_row_index("line")
    if layout.header:
        header = dict(zip(roles, layout.header, strict=False))
        is_header = pl.all_horizontal(
            pl.col(role).eq_missing(header[role]) for role in _NEVER_MISSING if role in header
        )
        rows = rows.with_columns(pl.when(~is_header).then("form"))
    return rows


def _tidy(block: Block) -> bytes:
    """Remove the spaces that only align or trail the fields, and a spreadsheet's quotes."""
    data, columns = block.data, block.layout.columns
    if block.layout.separator == "\t" and columns[1:2] == ("form",):
        data = on_one_line(data, len(columns))
    if block.layout.separator == " ":
        if b"\t" in data or _has_space_beside(data, b" "):
            data = _SPACES.sub(b" ", data)
        return data.removeprefix(b" ").replace(b"\n ", b"\n")
    if block.layout.is_padded and b'"' in data:
        data = _SPREADSHEET_QUOTES.sub(lambda field: field[0][1:2], data)
    is_padded = block.layout.is_padded and (data[:1] == b" " or _has_space_beside(data, b"\t\n"))
    return _PADDING.sub(b"", data) if is_padded else data


def _has_space_beside(data: bytes, characters: bytes) -> bool:
    codes = np.frombuffer(data, np.uint8)
    spaces = np.flatnonzero(codes[:-1] == ord(" "))
    neighbours = codes[spaces - 1].tobytes() + codes[spaces + 1].tobytes()
    return any(character in neighbours for character in characters)


def first_line(rows: pl.DataFrame, condition: pl.Expr) -> int | None:
    found = rows.select(pl.col("line").filter(condition).first()).item()
    return None if found is None else int(found)


def count_fields(block: Block, line: int) -> int:
    separator = "\t" if block.layout.separator == "\t" else None
    return len(block.lines[line].split(separator))


def malformed(block: Block, line: int) -> InputError:
    columns = block.layout.columns
    return block.error(
        line,
        f"found {count_fields(block, line)} field(s) in {block.lines[line][:40]!r}, but a token "
        f"has {len(columns)}, none of them empty ({', '.join(columns)}). Correct the line, or name "
        "the columns with --columns.",
    )


def to_token_columns(block: Block, rows: pl.DataFrame) -> pl.DataFrame:
    """Convert the columns that the token frame does not take as text. `form` marks the tokens."""
    for role in ("id", "head"):
        if rows.schema.get(role) == pl.String:
            text = pl.col(role)
            if block.layout.format != "conllu":
                text = text.str.replace(NUMBER_PREFIX, "")
            rows = rows.with_columns(number=text.cast(pl.Int32, strict=False))
            is_given = ~pl.col(role).is_in(NO_HEAD).fill_null(True) | (role == "id")
            is_bad = pl.col("number").is_null() & is_given & pl.col("form").is_not_null()
            if (line := first_line(rows, is_bad)) is not None:
                found = (rows[role][line] or "")[:40]
                raise block.error(line, f"the {role} is {found!r}, not a number. Correct it.")
            rows = rows.drop(role).rename({"number": role})
    if {"head", "relation"} <= {*rows.columns} and block.layout.format != "conllu":
        is_root = pl.col("relation").is_in(["root", "ROOT"])  # its head may be -, or itself
        rows = rows.with_columns(head=pl.when(is_root).then(0).otherwise("head"))
    tags = [pl.col(role) for role in ("tag", "upos") if role in rows.columns]
    rows = rows.with_columns(pl.when(tag != "_").then(tag) for tag in tags)
    if "misc" in rows.columns:
        is_glued = pl.col("misc").str.contains("SpaceAfter=No", literal=True)
        rows = rows.with_columns(space_after=~is_glued)
    if "lempos" in rows.columns:
        rows = rows.with_columns(lemma=pl.col("lempos").str.replace(r"-[a-z]$", ""))
    if "lemma" in rows.columns and block.layout.format != "conllu":
        rows = rows.with_columns(pl.when(~pl.col("lemma").is_in(NO_LEMMA)).then("lemma"))
    return rows.drop("misc", "lempos", "document", "surplus", strict=False)


def glue_ranges(rows: pl.DataFrame, others: pl.DataFrame) -> pl.DataFrame:
    """The words of a range (didn't) are written as one, and its line says what follows them."""
    first = pl.col("first").str.strip_chars()
    ranges = others.filter(pl.col("form").is_not_null()).filter(first.str.contains(r"^\d+-\d+$"))
    if ranges.is_empty():
        return rows
    bounds = ranges.select(first.str.split("-")).to_series()
    blank = pl.repeat(None, len(rows), dtype=pl.Int32, eager=True)
    start, end = (
        pl.lit(
            blank.clone().scatter(ranges["line"], bounds.list.get(n).cast(pl.Int32, strict=False))
        )
        for n in (0, 1)
    )

    def of_range(value: pl.Expr) -> pl.Expr:
        return pl.when(start.is_not_null()).then(value).forward_fill()

    word = pl.col("id")
    place = word.is_not_null().cum_sum().cast(pl.Int64)
    is_same_sentence = place - word == of_range(place + 1 - start)
    space_after = pl.col("space_after") if "space_after" in rows.columns else pl.lit(True)
    return rows.with_columns(
        space_after=pl.when(is_same_sentence & (word < of_range(end)))
        .then(False)
        .when(is_same_sentence & (word == of_range(end)))
        .then(space_after & of_range(space_after).fill_null(True))
        .otherwise(space_after)
    )
