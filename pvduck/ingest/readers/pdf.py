"""The text of a PDF file, without what is printed at the top and bottom of every page."""

import json
import re
import subprocess
import sys
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path

from pvduck import limits
from pvduck.errors import InputError, require_extra
from pvduck.ingest.readers.office import too_large

_PROGRAM = Path(__file__).with_name("pdf_process.py")
_MARGIN_LINES = 3  # at each end of a page
_LONGEST_HEADING = 120
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PAGE_NUMBER = re.compile(r"\W*((?i:page|p\.) *)?(\d{1,4}|[ivx]{1,6})( *(of|/) *\d+)?[\s\])|–—-]*")
_SENTENCE_END = re.compile(r"[a-z]{2}[.!?][\"'”’]?$(?<!reserved\.)")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe](?:\r\n)?")  # as PDFium marks it


def pdf_pages(name: str, data: bytes) -> list[str | None]:
    """The lines of each page, or None for one that is only a picture."""
    require_extra("pypdfium2", "text", "Reading PDF")
    _check_streams(name, data)
    allowed = limits.PDF_MEMORY_ALLOWANCE + limits.PDF_MEMORY_PER_BYTE * len(data)
    # -P keeps the program's folder, with its own modules, from hiding those of Python.
    command = [sys.executable, "-P", str(_PROGRAM), str(allowed), str(limits.MAX_PAGES)]
    done = subprocess.run(command, input=data, capture_output=True)
    result = {"refusal": "crashed"} if done.returncode else json.loads(done.stdout)
    if "refusal" in result:
        problems = {
            "long": f"has more than the limit of {limits.MAX_PAGES:,} pages. Divide it.",
            "locked": "is locked with a password. Open it, and save a copy without one.",
            "damaged": "is truncated or damaged, or is no PDF. Copy or download it again.",
            "crashed": f"is damaged, or needs more than the limit of {allowed // limits.MEBIBYTE} "
            "MiB of memory. Open it, and save it as text.",
        }
        raise InputError(name, problems[result["refusal"]])
    pages = [None if text is None else _lines(text) for text in result["pages"]]
    running = _running_lines([lines for lines in pages if lines])
    return [None if lines is None else _body(lines, running) for lines in pages]


def _lines(text: str) -> list[str]:
    lines = map(str.strip, _LINE_END_HYPHEN.sub("-\n", text).splitlines())
    return list(filter(None, lines))


def _running_lines(pages: list[list[str]]) -> set[str]:
    """Those that recur in the margins, but for their numbers. Chapters may each have their own."""
    counts = Counter(
        shape
        for lines in pages
        for shape in set(map(_shape, lines[:_MARGIN_LINES] + lines[-_MARGIN_LINES:]))
    )
    in_text = {_shape(line) for lines in pages for line in lines[_MARGIN_LINES:-_MARGIN_LINES]}
    width = max(map(len, in_text), default=_LONGEST_HEADING)
    return {
        shape
        for shape, count in counts.items()
        if count >= max(2, min(3, len(pages)))
        and len(shape) <= (_LONGEST_HEADING if "0" in shape else 0.75 * width)
        and (shape not in in_text or 2 * count > len(pages) > 2)
        and not _SENTENCE_END.search(shape)
    }


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line)


def _body(lines: list[str], running: set[str]) -> str:
    def is_furniture(line: str) -> bool:
        return _shape(line) in running or (len(line) < 30 and bool(_PAGE_NUMBER.fullmatch(line)))

    start, end = 0, len(lines)
    while start < min(end, _MARGIN_LINES) and is_furniture(lines[start]):
        start += 1
    while end > max(start, len(lines) - _MARGIN_LINES) and is_furniture(lines[end - 1]):
        end -= 1
    return "\n".join(lines[start:end])


def _check_streams(name: str, data: bytes) -> None:
    """The plainest way to swell a PDF is refused on any system. PDFium leaves pictures packed."""
    view, size = memoryview(data), 0
    starts = [match.end() for match in _STREAM.finditer(data)]
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        description = data[max(0, start - 2000) : start].rpartition(b" obj")[2]
        if not re.search(rb"/Subtype\s*/Image", description):
            with suppress(zlib.error):
                most = limits.MAX_PDF_STREAM_BYTES
                unpacked = len(zlib.decompressobj().decompress(view[start:end], most + 1))
                size += unpacked
                if unpacked > most:
                    raise too_large(name, most)
        if size > (most := limits.EXPANSION_ALLOWANCE + limits.MAX_EXPANSION * len(data)):
            raise too_large(name, most)
