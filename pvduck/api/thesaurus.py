"""Look verbs up in the thesaurus."""

from pvduck.api.session import Session, Table, suggestion
from pvduck.errors import PvduckError


class Thesaurus(Session[Table]):
    def neighbours(self, verb: str, *, corpus: str = "all") -> Table:
        """The 500 verbs whose subjects and objects are most like this one's."""
        return self._table(
            "select rank, neighbour, similarity from neighbours "
            "where corpus = $corpus and verb = $verb order by rank",
            corpus=corpus,
            verb=self._thesaurus_entry(verb, corpus),
        )

    def compare_neighbours(
        self, verb: str, other: str, *, corpus: str = "all", k: int = 50
    ) -> Table:
        """The top `k` neighbours of two verbs side by side, with the overlap marked."""
        first, second = (self._thesaurus_entry(one, corpus) for one in (verb, other))
        query = "select * from compare_neighbours($corpus, $first, $second, $k)"
        return self._table(query, corpus=corpus, first=first, second=second, k=k)

    def shared_arguments(self, verb: str, other: str, *, corpus: str = "all") -> Table:
        """The subjects and objects that make two verbs similar, with their shares and the total."""
        first, second = (self._thesaurus_entry(one, corpus) for one in (verb, other))
        return self._statement("similarity_terms", corpus=corpus, first=first, second=second)

    def _thesaurus_entry(self, given: str, corpus: str) -> str:
        self._check_corpus(corpus)
        verb = " ".join(given.lower().replace("+", " ").split())
        query = (
            "select entry_name(verb, particle, null), uses from verb_counts where corpus = $corpus"
        )
        uses = dict(self._connection.run(query, corpus=corpus))
        minimum = self._connection.value("select thesaurus_minimum()")
        if verb not in uses:
            entries = [entry for entry, count in uses.items() if count >= minimum]
            raise PvduckError(
                f"{verb!r} is no simplex or phrasal verb of the corpus {corpus!r}."
                + suggestion(verb, entries)
            )
        if uses[verb] < minimum:
            raise PvduckError(
                f"{verb!r} has {uses[verb]} of the {minimum} uses that the thesaurus needs. "
                "Load more text."
            )
        return verb
