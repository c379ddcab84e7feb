"""Look verbs up in the thesaurus."""

from contextlib import suppress

from pvduck.errors import PvduckError
from pvduck.queries.checks import check_corpus, suggestion
from pvduck.queries.examples import as_entry, entry_of
from pvduck.storage.connection import Connection
from pvduck.storage.rows import Rows
from pvduck.storage.statements import composed, statement


def neighbours(connection: Connection, verb: str, *, corpus: str = "all") -> Rows:
    """The 500 verbs whose subjects and objects are most like this one's.

    A verb with a preposition is compared with the others by the objects of that preposition.
    """
    check_corpus(connection, corpus)
    with suppress(PvduckError):  # _thesaurus_entry says what is near an unknown verb
        verb = entry_of(connection, as_entry(verb), corpus)
    if _has_preposition(connection, verb, corpus):
        return _prepositional_neighbours(connection, as_entry(verb), corpus)
    return connection.rows(
        "select rank, neighbour, similarity from neighbours "
        "where corpus = $corpus and verb = $verb order by rank",
        corpus=corpus,
        verb=_thesaurus_entry(connection, verb, corpus),
    )


def compare_neighbours(
    connection: Connection, verb: str, other: str, *, corpus: str = "all", k: int = 50
) -> Rows:
    """The top `k` neighbours of two verbs side by side, with the overlap marked."""
    first, second = (_thesaurus_entry(connection, one, corpus) for one in (verb, other))
    query = "select * from compare_neighbours($corpus, $first, $second, $k)"
    return connection.rows(query, corpus=corpus, first=first, second=second, k=k)


def shared_arguments(connection: Connection, verb: str, other: str, *, corpus: str = "all") -> Rows:
    """The subjects and objects that make two verbs similar, with their shares and the total."""
    first, second = (_thesaurus_entry(connection, one, corpus) for one in (verb, other))
    return connection.rows(statement("similarity_terms"), corpus=corpus, first=first, second=second)


def _has_preposition(connection: Connection, verb: str, corpus: str) -> bool:
    """One that is a phrasal verb of the thesaurus too is taken as that."""
    query = statement("is_prepositional")
    return bool(connection.value(query, corpus=corpus, entry=as_entry(verb)))


def _prepositional_neighbours(connection: Connection, entry: str, corpus: str) -> Rows:
    arguments = (
        statement("arguments_from_text")
        if connection.has_text
        else "from pv_helper.counted_arguments_of($corpus, [$entry], $frames)"
    )
    query = composed("prepositional_neighbour_list", found_arguments=arguments)
    return connection.rows(query, corpus=corpus, entry=entry, frames=None)


def _thesaurus_entry(connection: Connection, given: str, corpus: str) -> str:
    check_corpus(connection, corpus)
    verb = as_entry(given)
    query = "select entry_name(verb, particle, null), uses from verb_counts where corpus = $corpus"
    uses = dict(connection.run(query, corpus=corpus))
    minimum = connection.value("select thesaurus_minimum()")
    if verb not in uses:
        entries = [entry for entry, count in uses.items() if count >= minimum]
        raise PvduckError(
            f"{verb!r} is no verb of the corpus {corpus!r} with the {minimum} uses that the "
            "thesaurus needs." + suggestion(verb, entries)
        )
    if uses[verb] < minimum:
        raise PvduckError(
            f"{verb!r} has {uses[verb]} of the {minimum} uses that the thesaurus needs. "
            "Load more text."
        )
    return verb
