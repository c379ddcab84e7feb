"""Bring the tables of data from an earlier format to this one, a numbered step at a time."""

from collections.abc import Callable

import polars as pl

from pvduck.ingest.annotate.annotator import Annotator
from pvduck.ingest.readers.frame import TOKEN_SCHEMA, Batch, Document, Source
from pvduck.storage.connection import Connection
from pvduck.storage.identity import KnownTexts, add_contexts, sequences
from pvduck.storage.schema import DATA, FORMAT_VERSION, unordered
from pvduck.storage.sources import StoredTexts, stored_files
from pvduck.storage.statements import SQL_FOLDER, statement
from pvduck.storage.texts import Fingerprinter, save_texts
from pvduck.storage.token_writer import SPAN_TOKENS


def migrate(connection: Connection) -> None:
    """Step N runs sql/migrations/N.sql and then N_no_text.sql, or N_text.sql and a function."""
    for number in range(connection.format + 1, FORMAT_VERSION + 1):
        connection.run(_sql(f"{number}"))
        connection.run(_sql(f"{number}_text" if connection.has_text else f"{number}_no_text"))
        if connection.has_text and number in _AFTER_SQL:
            _AFTER_SQL[number](connection)
        query = "update settings set value = $number where setting = 'format_version'"
        connection.run(query, number=str(number))
    connection.read_settings()


def _to_format_2(connection: Connection) -> None:
    """A text that is there twice stays twice, under two ids."""
    fingerprinter = _annotate_again(connection)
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


def _annotate_again(connection: Connection) -> Fingerprinter:
    """Find chunks and links by today's rules, from the stored tags and parse. The ids stay."""
    annotator, fingerprinter, next_chunk = Annotator(), Fingerprinter(0), 0
    spans = connection.run(
        statement("sentence_spans").replace(f"{DATA}.", ""), size=SPAN_TOKENS // 4
    )
    for table in ("lemmas", "words", "syntax_codes", "token_codes"):
        connection.run(unordered()[f"{DATA}.{table}"].sql)
    source = Source("", "", "", 0, "")
    for first, last in spans:
        old = connection.frame(_sql("2_tokens"), first=first, last=last)
        tagsets = old["tagset"].unique().sort()
        tokens = old.with_columns(document=tagsets.search_sorted(old["tagset"]))
        documents = [Document(source, "", tagset) for tagset in tagsets]
        new = annotator.annotate(Batch(tokens.select(*TOKEN_SCHEMA), documents, 0))
        fingerprinter.learn(new.words)
        rows = new.tokens.with_columns(
            old["token_id"],
            old["sentence_id"],
            document=old["document_id"],
            chunk_id=new.tokens["starts_chunk"].cast(pl.Int64).cum_sum() + (next_chunk - 1),
            letter_id=fingerprinter.read(old["document_id"], new.tokens["word_id"]),
        )
        with connection.reading(new_words=new.words, new_syntax=new.syntax, new_tokens=rows):
            connection.call("add_tokens", first_word=0, first_syntax=0)
        next_chunk = rows["chunk_id"][-1] + 1
    connection.script(_sql("2_end"), chunk=next_chunk, letter=fingerprinter.next_letter)
    return fingerprinter


def _sql(name: str) -> str:
    return (SQL_FOLDER / "migrations" / f"{name}.sql").read_text("utf-8")


_AFTER_SQL: dict[int, Callable[[Connection], None]] = {2: _to_format_2}
