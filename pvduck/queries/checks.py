"""Refusals that many queries share."""

from collections.abc import Collection
from difflib import get_close_matches

from pvduck.errors import PvduckError
from pvduck.storage.connection import Connection
from pvduck.storage.messages import without_text


def require_text(connection: Connection, purpose: str) -> None:
    """`purpose` is the subject of the message, such as "listing examples"."""
    if not connection.has_text:
        raise PvduckError(without_text(connection.path, purpose))


def check_corpus(connection: Connection, corpus: str) -> None:
    sizes = dict(connection.run("select corpus, tokens from corpus_sizes"))
    if corpus not in sizes:
        raise PvduckError(
            f"{connection.path} has no corpus {corpus!r}. It has: {', '.join(sizes)}."
        )
    if not sizes[corpus]:
        raise PvduckError(f"the corpus {corpus!r} is empty. Fill it with: pvduck load DB PATH...")


def check_corpus_or_empty(connection: Connection, corpus: str) -> None:
    """Decisions outlive the documents, so "all" may be empty."""
    if corpus != "all":
        check_corpus(connection, corpus)


def suggestion(given: str, known: Collection[str]) -> str:
    """A sentence that offers near matches, or nothing."""
    near = get_close_matches(given, known, n=4)
    return f" Did you mean {', '.join(map(repr, near))}?" if near else ""
