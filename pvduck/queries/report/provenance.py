"""What the report says of the corpus and its files. That of one corpus names no other."""

import json
import re
from typing import Any

from pvduck.queries.conditions import Condition, in_words
from pvduck.storage.connection import Connection
from pvduck.storage.statements import statement

Record = dict[str, Any]


def source_records(connection: Connection, corpus: str, short: dict[str, str]) -> list[Record]:
    """Without text, nothing tells which files one corpus came from."""
    own = _own_sources(connection, corpus) if connection.has_text else []
    rows = connection.rows(statement("report_sources"), sources=None if corpus == "all" else own)
    return [row | {"source": short.get(row["source"], row["source"])} for row in rows.records()]


def conditions(connection: Connection, corpus: str, short: dict[str, str]) -> str | None:
    """What picked a subcorpus, unless that may name other corpora or their files."""
    query = "select definition from corpora where corpus = $corpus"
    wanted = json.loads(connection.value(query, corpus=corpus) or "{}")
    if not wanted or wanted.keys() & {"corpus", "source", "document"}:
        return None
    return in_words(
        Condition(key, sign or "=", short.get(value, value))
        for key, values in wanted.items()
        for one in values
        for sign, value in re.findall(r"(?s)\A(!=|[<>]=?|)(.*)", one)
    )


def encoder(connection: Connection) -> str | None:
    """Its name alone, since it may have been given as a folder."""
    names = connection.column("select model from pv_data.encoder") if connection.has_text else []
    return re.split(r"[\\/](?=.)", names[0])[-1] if names else None


def number_documents(
    connection: Connection, corpus: str, details: dict[str, Record], short: dict[str, str]
) -> list[str]:
    """List the documents that are quoted, and leave its place in that list in each example."""
    examples = [one for detail in details.values() for one in detail.get("examples", ())]
    own_names = {}
    if examples and corpus != "all":
        sources = _own_sources(connection, corpus)
        own_names = dict(connection.call("own_document_names", sources=sources))
    places: dict[str, int] = {}
    for example in examples:
        name = own_names.get(example[0], example[0])
        example[0] = places.setdefault(short.get(name, name), len(places))
    return list(places)


def _own_sources(connection: Connection, corpus: str) -> list[str]:
    return connection.column(statement("corpus_sources"), corpus=corpus)
