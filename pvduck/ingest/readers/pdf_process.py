"""A program that takes a PDF on its standard input, and prints the text of its pages as JSON.

A small PDF can ask for any amount of memory, and a damaged one can crash PDFium, which is why this
is not done in pvduck's own process. It starts quickly, as it imports nothing of pvduck's.
"""

import json
import sys
from contextlib import closing, suppress
from typing import Any

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE


def main(most_bytes: int, most_pages: int) -> dict[str, object]:
    with suppress(ImportError, ValueError, OSError):  # only Linux is sure to have this limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
        if len(document) > most_pages:
            return {"refusal": "long"}
        return {"pages": list(map(_text, document))}
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error) or "security" in str(error)
        return {"refusal": "locked" if is_locked else "damaged"}


def _text(page: Any) -> str | None:
    """None for a page that is only a picture."""
    with closing(page):
        text: str = page.get_textpage().get_text_range()
        return None if not text.strip() and any(page.get_objects([FPDF_PAGEOBJ_IMAGE])) else text


if __name__ == "__main__":
    json.dump(main(*map(int, sys.argv[1:])), sys.stdout)
