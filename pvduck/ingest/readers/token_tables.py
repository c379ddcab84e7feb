"""Files of token tables: CSV, TSV and Parquet, under a header that names the word and its tag."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import StringIO
from itertools import chain, islice

import polars as pl

from pvduck import limits
from pvduck.delimited import Row, read_rows
from pvduck.errors import InputError
from pvduck.ingest.readers.blocks import Block, Parsed, Piece, after_last_line, check_utf8, cut
from pvduck.ingest.readers.files import File
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.layout import SAMPLE_LINES, Layout, Sample, examples, guess_tagset, most
from pvduck.ingest.readers.options import IGNORED, ReadOptions, has_word_and_tag
from pvduck.ingest.readers.sentences import FINAL_PUNCTUATION
from pvduck.ingest.readers.streams import damaged, open_content
from pvduck.ingest.readers.text import Opener
from pvduck.ingest.readers.token_rows import TokenRows, as_text, table_roles
from pvduck.ingest.readers.white_space import SPACE_TAGS

FORMAT = "tokens"
_PARQUET = b"PAR1"
_TITLE_LINES = 6  # that may stand above the header
_LONGEST_HEADER = 20_000
_ROW_BYTES = 160  # a part has as many rows as a block of such lines would
_WORD_COLUMN = re.compile("token|word|form|lemma|pos", re.IGNORECASE)
# R's write.table has \" inside a cell. Before the next cell, the backslash is itself the word.
_ESCAPED_QUOTE = {
    "\t": re.compile(r'\\"(?![\t\n])'),
    " ": re.compile(r'\\"(?!\n| ("[^ ]|NA ))'),
}


def sniff(sample: Sample) -> Layout | None:
    if sample.options.roles:
        return None
    lines = list(islice(StringIO(sample.text[:100_000]), SAMPLE_LINES + _TITLE_LINES))
    for number, line in enumerate(lines[:_TITLE_LINES], 1):
        for separator in "\t,; " if _WORD_COLUMN.search(line, 0, _LONGEST_HEADER) else "":
            header = _cells(line[:_LONGEST_HEADER], separator)
            roles = table_roles(header[: limits.MAX_COLUMNS + 1])
            is_quoted = line.lstrip().startswith('"')
            # Words and tags under a bare header, or between markup, are a vertical file.
            is_grouped = {"document", "sentence"} & {*roles} and "\n<" not in "".join(lines)
            is_table = separator in ",;" or is_quoted or (is_grouped and separator == "\t")
            if has_word_and_tag(roles) and (is_table or sample.is_forced):
                rows = [_cells(one, separator) for one in lines[number:]]
                if most(len(row) == len(header) + 1 and row[0].isdigit() for row in rows):
                    roles = (IGNORED, *roles)  # R gives its row names no heading
                layout = Layout(FORMAT, None, separator, roles, tuple(header), header_line=number)
                is_escaped = is_quoted and separator in _ESCAPED_QUOTE
                whole = [row for row in rows if len(row) == len(roles)]
                return described(replace(layout, is_escaped=is_escaped), whole, sample.is_forced)
    return None


def _cells(line: str, separator: str) -> list[str]:
    text = line[:_LONGEST_HEADER].strip(" \n")
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])


def sniff_parquet(file: File, head: bytes) -> Layout | None:
    """The names of its columns come last, so the head of the file is not enough."""
    if not head.startswith(_PARQUET + b"\x15"):
        return None
    with open_content(file.path, file.name, file.budget) as stream, _reading_parquet(file.name):
        table = pl.scan_parquet(stream)
        roles = table_roles(table.collect_schema().names())
        if not has_word_and_tag(roles):
            return None
        return frame_layout(table.head(SAMPLE_LINES).collect())


def frame_layout(frame: pl.DataFrame) -> Layout | None:
    roles = table_roles(frame.columns)
    first = as_text(frame.head(SAMPLE_LINES), roles).fill_null("")
    roles = tuple(role if role in first.columns else IGNORED for role in roles)
    rows = [[row.get(role, "") for role in roles] for row in first.iter_rows(named=True)]
    return (
        described(Layout(FORMAT, columns=roles), rows, False) if has_word_and_tag(roles) else None
    )


def described(layout: Layout, rows: list[list[str]], is_forced: bool) -> Layout | None:
    """The layout with what the first rows show, or None if they are a list of words."""
    values = {
        role: [cell for row in rows if (cell := row[place].strip()) not in ("", "_", "NA")]
        for place, role in enumerate(layout.columns)
    }
    # A column named head may hold the head's word, and one named id a key.
    numeric = [role for role in values if role in ("id", "head")]
    renamed: dict[str, str] = {
        role: IGNORED for role in numeric if not most(v[0].isdigit() for v in values[role])
    }
    fine, coarse = ([t for t in values.get(r, []) if t not in SPACE_TAGS] for r in ("tag", "upos"))
    tagset = guess_tagset(fine) if fine else None
    if tagset == "upos" and "upos" not in values:
        renamed["tag"] = "upos"
    elif coarse and guess_tagset(coarse) == "upos":
        tagset = tagset or "upos"
    roles = tuple(renamed.get(role, role) for role in layout.columns)
    is_text = "sentence" in roles or any(form in FINAL_PUNCTUATION for form in values["form"])
    is_numbered = {"document", "id"} <= {*roles}
    if not (is_forced or is_numbered or (is_text and tagset)):
        return None
    return replace(
        layout,
        tagset=tagset,
        columns=roles,
        numbering="id" if "id" in roles else "position",
        splits_at_punctuation="sentence" not in roles and values.get("id", []).count("1") < 2,
        tags=examples(fine or coarse),
    )


def read(source: Source, opener: Opener, layout: Layout, options: ReadOptions) -> Iterator[Parsed]:
    """An error's line is the row, if the file is Parquet."""
    size = max(1, options.batch_size // _ROW_BYTES)
    if layout.header:
        parts = _text_parts(source, opener, layout, options, size)
    else:
        parts = _parquet_parts(source, opener, layout, size)
    table, first_line, done = TokenRows(source.name), 1, 0
    part = next(parts, None)
    while part is not None:
        (frame, read_so_far), part = part, next(parts, None)
        rows, marks = table.convert(frame)
        reached = source.size if part is None else min(read_so_far, source.size)
        piece = Piece(source, b"", first_line, len(rows), reached - done, is_last=part is None)
        yield Parsed(Block(layout, [piece]), rows.with_columns(pl.col("line") - first_line), marks)
        first_line, done = frame["line"][-1] + 1, reached


def _text_parts(
    source: Source, opener: Opener, layout: Layout, options: ReadOptions, size: int
) -> Iterator[tuple[pl.DataFrame, int]]:
    """Each part, with the bytes that have been read."""
    done = 0

    def lines() -> Iterator[str]:
        nonlocal done
        done = 0
        for piece in cut(source, opener(source), options, after_last_line):
            check_utf8(piece)
            text, done = piece.data.decode(), done + piece.size
            if layout.is_escaped:
                text = _ESCAPED_QUOTE[layout.separator].sub('""', text)
            yield from StringIO(text)

    def below_header() -> Iterator[str]:
        return chain(["\n"] * layout.header_line, islice(lines(), layout.header_line, None))

    def with_header() -> Iterator[str]:
        """Its width shows where quotation marks are only words."""
        filler = layout.separator.join(" " * len(layout.columns)) + "\n"
        return chain([filler], islice(below_header(), 1, None))

    is_tsv = layout.separator == "\t" and not layout.is_escaped
    written = read_rows(source.name, with_header, layout.separator, is_tsv=is_tsv)
    rows = _whole_rows(source.name, written, layout)
    wanted = {role: place for place, role in enumerate(layout.columns) if role != IGNORED}
    width = len(layout.columns)
    while True:
        numbers: list[int] = []
        cells: list[str] = []  # with a list for each row, collecting garbage would take most time
        for row in islice(rows, size):
            numbers.append(row.line)
            cells += row.cells[:width]
        if not numbers:
            return
        columns = {role: cells[place::width] for role, place in wanted.items()}
        yield pl.DataFrame({"line": numbers, **columns}), done


def _whole_rows(name: str, rows: Iterable[Row], layout: Layout) -> Iterator[Row]:
    """Without quotes, a token that is a line break divides its row."""
    width, header = len(layout.columns), list(layout.header)
    begun: Row | None = None
    for row in rows:
        if begun:
            rest = row.cells[1:] if not "".join(row.cells[:1]).strip() else None
            if rest is None:
                break
            row, begun = Row(begun.line, [*begun.cells[:-1], "\n", *rest]), None
        cells = row.cells
        if len(cells) == width and cells[-1] and cells != header:
            yield row
        elif not "".join(cells).strip() or cells == header:  # joined files repeat the header
            continue
        elif len(cells) >= width and not "".join(cells[width:]).strip():
            yield row
        else:
            begun = row
            if len(cells) > width or cells[-1].strip():
                break
    if begun:
        raise InputError(
            name,
            f"found {len(begun.cells)} cell(s), but the header has {width}. Put quotes around a "
            f"cell that holds {layout.separator!r} or a line break.",
            begun.line,
        )


def _parquet_parts(
    source: Source, opener: Opener, layout: Layout, size: int
) -> Iterator[tuple[pl.DataFrame, int]]:
    places = [place for place, role in enumerate(layout.columns) if role != IGNORED]
    roles = tuple(layout.columns[place] for place in places)
    allowed = limits.EXPANSION_ALLOWANCE + limits.MAX_EXPANSION * source.size
    with opener(source) as stream, _reading_parquet(source.name):
        table = pl.scan_parquet(stream)
        count = table.select(pl.len()).collect().item()
        for start in range(0, count, size):
            part = as_text(table.select(pl.nth(places)).slice(start, size).collect(), roles)
            if part.estimated_size() * count > allowed * size:
                raise InputError(
                    source.name,
                    f"expands to more than {limits.MAX_EXPANSION} times its size, which is the "
                    "limit. If you trust it, save it as CSV and load that.",
                )
            if len(part):
                lines = pl.int_range(start + 1, start + 1 + len(part))
                yield part.with_columns(line=lines), source.size * (start + len(part)) // count


@contextmanager
def _reading_parquet(name: str) -> Iterator[None]:
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise damaged(name, str(error).partition("\n")[0][:100]) from None
