"""Links read off a dependency parse, in UD's style or spaCy's."""

import numpy as np

from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Role
from pvduck.ingest.annotate.links import Links, particle_words
from pvduck.ingest.annotate.sentences import Sentences, after, among


def link_by_dependencies(text: Sentences, chunks: Chunks, links: Links) -> None:
    nominal = text.nominals()
    particle = particle_words(text, chunks) & ~text.govern(text.depend_as(Relation.FIXED))
    objects = text.depend_as(Relation.OBJECT)
    # UD calls the "him" of "remind him of it" indirect, though it is the only object.
    indirect = np.flatnonzero(text.depend_as(Relation.INDIRECT_OBJECT))
    objects[indirect] = ~text.govern(objects)[text.head[indirect]]
    for role, marked in (
        (Role.SUBJECT, nominal & text.depend_as(Relation.SUBJECT, Relation.PASSIVE_SUBJECT)),
        (Role.OBJECT, nominal & objects),
        (Role.PARTICLE, particle & text.depend_as(Relation.PARTICLE)),
        (Role.ADVERBIAL_PARTICLE, particle & text.depend_as(Relation.ADVERB)),
    ):
        tokens = np.flatnonzero(marked)
        links.add_to_verbs(role, tokens, text.head[tokens])
    _link_free_relatives(text, links)
    _link_prepositions(text, chunks, links)


def _link_free_relatives(text: Sentences, links: Links) -> None:
    """UD hangs the verb of "what you do to me" on "what", which spaCy calls its object."""
    clause = text.depend_as(Relation.RELATIVE_CLAUSE)
    clause &= text.govern(text.depend_as(Relation.SUBJECT))
    clause &= ~text.govern(text.depend_as(Relation.OBJECT, Relation.COMPLEMENT_CLAUSE))
    verbs = np.flatnonzero(clause)
    free = text.spell("what whatever") & ~text.depend_as(Relation.OBJECT)
    verbs = verbs[free[text.head[verbs]]]
    links.add_to_verbs(Role.OBJECT, text.head[verbs], verbs)


def _link_prepositions(text: Sentences, chunks: Chunks, links: Links) -> None:
    prepositions = np.flatnonzero(chunks.heads(Chunk.PP) & text.parsed)
    first_words = chunks.first_word[prepositions]
    relations, heads = text.relation[first_words], text.head[first_words]
    # UD hangs a preposition on its object. That may be a clause of its own: "she is in London".
    under_object = among(relations, Relation.CASE, Relation.MARKER)
    is_clause = text.govern(text.depend_as(Relation.COPULA)) | text.depend_as(
        Relation.CONJUNCT, Relation.LOOSE
    )
    wrong = among(relations, Relation.CASE) & is_clause[heads]
    wrong |= among(relations, Relation.CONJUNCT, Relation.LOOSE)
    # In "from under it", the verb's preposition is the first.
    is_second = among(text.relation[first_words - 1], Relation.CASE)
    wrong |= is_second & under_object & (text.head[first_words - 1] == heads)
    # Of UD's fixed expressions, only the complex prepositions count.
    fixed = text.depend_as(Relation.FIXED)
    wrong |= (fixed | after(fixed))[prepositions] & (first_words == prepositions)
    governors = np.where(under_object, text.head[heads], heads)
    # In "went back to it", the phrase may hang on the particle.
    under_particle = among(links.role[governors], Role.PARTICLE, Role.ADVERBIAL_PARTICLE)
    governors = np.where(under_particle, text.head[governors], governors)
    links.add_to_verbs(Role.PREPOSITION, prepositions[~wrong], governors[~wrong])
