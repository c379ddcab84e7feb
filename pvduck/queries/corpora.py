"""Name sets of documents, and remove them."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from pvduck.errors import PvduckError, UsageError
from pvduck.queries.checks import check_corpus, require_text, suggestion
from pvduck.storage.caches import ALL, check_name, recounting
from pvduck.storage.connection import Connection
from pvduck.storage.erasure import forget
from pvduck.storage.opening import erase
from pvduck.storage.rows import Row, Rows
from pvduck.storage.statements import statement
from pvduck.text import first_few

LISTED_VALUES = 20


@dataclass(frozen=True)
class Removal:
    """What removing a corpus does."""

    deleted: int  # its documents that no other loaded corpus holds
    kept: int
    shrunk: dict[str, int]  # subcorpora, with how many documents each loses
    emptied: list[str]  # subcorpora that lose all their documents, and go too
    document_ids: list[int]


def info(connection: Connection) -> Rows:
    """The size of each corpus."""
    return connection.rows("select corpus, documents, sentences, tokens, kind from corpus_sizes")


def parts(connection: Connection) -> list[Row]:
    """Each corpus, the number of parts that range is counted over, and what a part is."""
    return connection.run("select corpus, parts, part_unit from corpus_sizes")


def attributes(connection: Connection, *, corpus: str = ALL) -> Rows:
    """Each attribute of the documents and each of its values, the commonest first."""
    require_text(connection, "listing the attributes of documents")
    return connection.rows(statement("listed_attributes"), corpus=corpus)


def subcorpus(
    connection: Connection,
    name: str,
    where: Mapping[str, str | int | Iterable[str | int]],
    *,
    progress: Callable[[str], None] = lambda step: None,
) -> int:
    """Name the documents that match now, as in {"genre": ["fiction", "news"]}, and count them.

    A document needs one of the values of every key. The keys are the attributes, and also
    corpus, source and document.
    """
    require_text(connection, "making a subcorpus")
    check_name(name)
    wanted = {
        key: [str(one) for one in ([given] if isinstance(given, str | int) else given)]
        for key, given in where.items()
    }
    if name in connection.column("select corpus from corpora"):
        raise PvduckError(
            f"there is a corpus {name!r} already. Choose another name, or remove it first."
        )
    documents = _documents_where(connection, wanted)
    definition = json.dumps(wanted, ensure_ascii=False)
    with connection.transaction(), recounting(connection, progress):
        connection.call("add_subcorpus", corpus=name, definition=definition, documents=documents)
    return len(documents)


def shared_documents(connection: Connection, a: str, b: str) -> int:
    """How many documents are in both corpora."""
    require_text(connection, "looking up documents")
    return int(connection.call("shared_documents", a=a, b=b)[0][0])


def removal(connection: Connection, corpus: str) -> Removal:
    """What `remove` would do. It changes nothing."""
    require_text(connection, "removing a corpus")
    if corpus == ALL:
        raise UsageError("'all' is every document, and cannot be removed. Delete the file.")
    if corpus not in connection.column("select corpus from corpora"):
        check_corpus(connection, corpus)  # it would refuse an empty corpus too
    rows = connection.call("losses", corpus=corpus)
    losses = {name: rest for name, *rest in rows}
    deleted, kept, document_ids = losses.pop(corpus, (0, 0, None))
    losses.pop(ALL, None)
    return Removal(
        deleted,
        kept,
        shrunk={name: lost for name, (lost, left, _) in losses.items() if lost and left},
        emptied=[name for name, (_, left, _) in losses.items() if not left],
        document_ids=document_ids or [],
    )


def remove(
    connection: Connection,
    corpus: str,
    *,
    delete_documents: bool = False,
    progress: Callable[[str], None] = lambda step: None,
) -> Removal:
    """Drop a corpus. If no other loaded corpus holds its documents, they go too.

    That cannot be undone, so it takes `delete_documents=True`.
    """
    losses = removal(connection, corpus)
    if losses.deleted and not delete_documents:
        raise PvduckError(
            f"removing {corpus!r} would delete its documents. "
            "Nothing was removed. To go ahead, pass delete_documents=True."
        )
    with connection.transaction(), recounting(connection, progress):
        connection.call("drop_corpora", corpora=[corpus, *losses.emptied])
        # The conditions of a subcorpus may name the documents that go.
        query = "update corpora set definition = null where list_contains($names::text[], corpus)"
        connection.run(query, names=list(losses.shrunk))
        forget(connection)
    if losses.deleted:
        progress("Erasing the text from the file")
        erase(connection)
    return losses


def _documents_where(connection: Connection, wanted: dict[str, list[str]]) -> list[int]:
    if not wanted or not all(wanted.values()):
        raise UsageError("a subcorpus needs a condition, as in --where genre=fiction.")
    pairs = [(key, value) for key, values in wanted.items() for value in values]
    for key, values in wanted.items():
        _check_values(connection, key, values)
    keys, given = map(list, zip(*pairs, strict=True))
    if found := connection.call("matching_documents", attributes=keys, values=given):
        return [document_id for (document_id,) in found]
    conditions = " and ".join(f"{key}={' or '.join(values)}" for key, values in wanted.items())
    raise PvduckError(f"no document has {conditions}. Leave out a condition.")


def _check_values(connection: Connection, key: str, values: list[str]) -> None:
    query = "select distinct value from pv_helper.document_keys where attribute = $key"
    known = sorted(connection.column(query, key=key))
    if not known:
        keys = connection.column(
            "select distinct attribute from pv_helper.document_keys order by attribute"
        )
        listed = first_few(keys, LISTED_VALUES)
        raise PvduckError(f"no document has the key {key!r}. The keys are: {listed}.")
    for value in sorted(set(values).difference(known)):
        listed = first_few(known, LISTED_VALUES)
        raise PvduckError(
            f"no document has {key}={value}. The values of {key} are: {listed}."
            + (suggestion(value, known) if len(known) > LISTED_VALUES else "")
        )
