"""Bring the tables of data from an earlier format to this one, a numbered step at a time."""

from collections.abc import Callable

from pvduck.storage.connection import Connection
from pvduck.storage.identity import KnownTexts, add_contexts, sequences
from pvduck.storage.schema import FORMAT_VERSION
from pvduck.storage.sources import StoredTexts, stored_files
from pvduck.storage.statements import SQL_FOLDER
from pvduck.storage.texts import Fingerprinter, save_texts
from pvduck.storage.token_writer import SPAN_TOKENS


def migrate(connection: Connection) -> None:
    """Step N runs sql/migrations/N.sql and then N_no_text.sql, or N_text.sql and a function."""
    for number in range(connection.format + 1, FORMAT_VERSION + 1):
        for name in (
            f"{number}.sql",
            f"{number}_{'text' if connection.has_text else 'no_text'}.sql",
        ):
            connection.run((SQL_FOLDER / "migrations" / name).read_text("utf-8"))
        if connection.has_text and number in _AFTER_SQL:
            _AFTER_SQL[number](connection)
        query = "update settings set value = $number where setting = 'format_version'"
        connection.run(query, number=str(number))
    connection.read_settings()


def _identify_texts(connection: Connection) -> None:
    """A text that is there twice stays twice, under two ids."""
    fingerprinter = Fingerprinter(0)
    fingerprinter.learn(connection.frame("select word_id, form from pv_data.words"))
    spans = "select distinct token_id // $size * $size from main.token_codes order by all"
    span = "from main.token_codes where token_id between $first and $last order by token_id"
    for (first,) in connection.run(spans, size=SPAN_TOKENS):
        tokens = connection.frame(span, first=first, last=first + SPAN_TOKENS - 1)
        letter_ids = fingerprinter.read(tokens["document_id"], tokens["word_id"])
        with connection.reading(tokens_2=tokens.with_columns(letter_id=letter_ids)):
            connection.run("insert into pv_data.token_codes by name from tokens_2")
    connection.run("drop table main.token_codes")
    connection.run("update pv_data.next_ids set letter_id = $next", next=fingerprinter.next_letter)

    save_texts(connection, fingerprinter.texts)
    texts, files = StoredTexts(connection), stored_files(connection)
    texts.remember(fingerprinter.texts)
    texts.fill(files)
    for sequence in sequences(files):
        add_contexts(sequence)
    known = KnownTexts([])
    for text in fingerprinter.texts:
        known.name(text)
    save_texts(connection, fingerprinter.texts)


_AFTER_SQL: dict[int, Callable[[Connection], None]] = {2: _identify_texts}
