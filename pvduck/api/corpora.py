"""Name sets of documents, and remove them."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from pvduck.api.session import Session, Table, suggestion
from pvduck.errors import PvduckError, UsageError
from pvduck.storage.caches import ALL, check_name, recounting
from pvduck.storage.erasure import forget

LISTED_VALUES = 20


@dataclass(frozen=True)
class Removal:
    """What removing a corpus does."""

    deleted: int  # its documents that no other loaded corpus holds
    kept: int
    shrunk: dict[str, int]  # subcorpora, with how many documents each loses
    emptied: list[str]  # subcorpora that lose all their documents, and go too
    document_ids: list[int]


class Corpora(Session[Table]):
    def attributes(self, *, corpus: str = ALL) -> Table:
        """Each attribute of the documents and each of its values, the commonest first."""
        self._require_text("listing the attributes of documents")
        return self._statement("listed_attributes", corpus=corpus)

    def subcorpus(
        self,
        name: str,
        where: Mapping[str, str | int | Iterable[str | int]],
        *,
        progress: Callable[[str], None] = lambda step: None,
    ) -> int:
        """Name the documents that match now, as in {"genre": ["fiction", "news"]}, and count them.

        A document needs one of the values of every key. The keys are the attributes, and also
        corpus, source and document.
        """
        self._require_text("making a subcorpus")
        check_name(name)
        wanted = {
            key: [str(one) for one in ([given] if isinstance(given, str | int) else given)]
            for key, given in where.items()
        }
        if name in self._column("select corpus from corpora"):
            raise PvduckError(
                f"there is a corpus {name!r} already. Choose another name, or remove it first."
            )
        documents = self._documents_where(wanted)
        definition = json.dumps(wanted, ensure_ascii=False)
        with self._connection.transaction(), recounting(self._connection, progress):
            self._connection.call(
                "add_subcorpus", corpus=name, definition=definition, documents=documents
            )
        return len(documents)

    def shared_documents(self, a: str, b: str) -> int:
        """How many documents are in both corpora."""
        self._require_text("looking up documents")
        return int(self._connection.call("shared_documents", a=a, b=b)[0][0])

    def removal(self, corpus: str) -> Removal:
        """What `remove` would do. It changes nothing."""
        self._require_text("removing a corpus")
        if corpus == ALL:
            raise UsageError("'all' is every document, and cannot be removed. Delete the file.")
        if corpus not in self._column("select corpus from corpora"):
            self._check_corpus(corpus)  # it would refuse an empty corpus too
        rows = self._connection.call("losses", corpus=corpus)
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
        self,
        corpus: str,
        *,
        delete_documents: bool = False,
        progress: Callable[[str], None] = lambda step: None,
    ) -> Removal:
        """Drop a corpus. If no other loaded corpus holds its documents, they go too.

        That cannot be undone, so it takes `delete_documents=True`.
        """
        removal = self.removal(corpus)
        if removal.deleted and not delete_documents:
            raise PvduckError(
                f"removing {corpus!r} would delete its documents. "
                "Nothing was removed. To go ahead, pass delete_documents=True."
            )
        with self._connection.transaction(), recounting(self._connection, progress):
            self._connection.call("drop_corpora", corpora=[corpus, *removal.emptied])
            # The conditions of a subcorpus may name the documents that go.
            query = (
                "update corpora set definition = null where list_contains($names::text[], corpus)"
            )
            self._connection.run(query, names=list(removal.shrunk))
            forget(self._connection)
        if removal.deleted:
            progress("Erasing the text from the file")
            self._erase()
        return removal

    def _documents_where(self, wanted: dict[str, list[str]]) -> list[int]:
        if not wanted or not all(wanted.values()):
            raise UsageError("a subcorpus needs a condition, as in --where genre=fiction.")
        pairs = [(key, value) for key, values in wanted.items() for value in values]
        for key, values in wanted.items():
            self._check_values(key, values)
        keys, given = map(list, zip(*pairs, strict=True))
        if found := self._connection.call("matching_documents", attributes=keys, values=given):
            return [document_id for (document_id,) in found]
        conditions = " and ".join(f"{key}={' or '.join(values)}" for key, values in wanted.items())
        raise PvduckError(f"no document has {conditions}. Leave out a condition.")

    def _check_values(self, key: str, values: list[str]) -> None:
        query = "select distinct value from pv_helper.document_keys where attribute = $key"
        known = sorted(self._column(query, key=key))
        if not known:
            keys = self._column(
                "select distinct attribute from pv_helper.document_keys order by attribute"
            )
            raise PvduckError(f"no document has the key {key!r}. The keys are: {_some(keys)}.")
        for value in set(values).difference(known):
            raise PvduckError(
                f"no document has {key}={value}. The values of {key} are: {_some(known)}."
                + (suggestion(value, known) if len(known) > LISTED_VALUES else "")
            )


def _some(values: list[str]) -> str:
    more = len(values) - LISTED_VALUES
    return ", ".join(values[:LISTED_VALUES]) + (f" and {more:,} more" if more > 0 else "")
