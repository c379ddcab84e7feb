"""The reasons for skipping a file that lose no text. Any other reason is announced as a loss."""

DOCUMENTATION = "documentation"
EMPTY = "empty"
NO_TOKENS = "holds no tokens"
NO_TEXT = "holds no text"
BINARY = "not text"
DATABASE = "a database"
IRREGULAR = "not a regular file"
ANNOTATED = "already annotated"
WORD_LIST = "a list of words"
FILE_LIST = "a list of the files beside it"
METADATA = "a table with no column of text"
COPY_OF = "the same content as "

_HARMLESS = (
    *(DOCUMENTATION, EMPTY, NO_TOKENS, NO_TEXT, BINARY, DATABASE, IRREGULAR, ANNOTATED),
    *(WORD_LIST, FILE_LIST, METADATA),
)


class NotCorpusData(Exception):
    """Carries the reason for skipping a file."""


def loses_text(reason: str) -> bool:
    return reason not in _HARMLESS and not reason.startswith(COPY_OF)
