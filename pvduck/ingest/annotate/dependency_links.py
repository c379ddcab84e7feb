"""Links read off a dependency parse, in UD's style or spaCy's."""

import numpy as np

from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Role
from pvduck.ingest.annotate.links import Links, particle_words
from pvduck.ingest.annotate.sentences import Sentences, among
from pvduck.ingest.tagsets.word_classes import WordClass as C


def link_by_dependencies(text: Sentences, chunks: Chunks, links: Links) -> None:
    nominal = text.nominals()
    particle = particle_words(text, chunks)
    for role, marked in (
        (Role.SUBJECT, nominal & text.depend_as(Relation.SUBJECT, Relation.PASSIVE_SUBJECT)),
        (Role.OBJECT, nominal & text.depend_as(Relation.OBJECT)),
        (Role.PARTICLE, particle & text.depend_as(Relation.PARTICLE)),
        (Role.ADVERBIAL_PARTICLE, particle & text.depend_as(Relation.ADVERB)),
    ):
        tokens = np.flatnonzero(marked)
        links.add_to_verbs(role, tokens, text.head[tokens])
    _link_prepositions(text, chunks, links)


def _link_prepositions(text: Sentences, chunks: Chunks, links: Links) -> None:
    prepositions = np.flatnonzero(chunks.heads(Chunk.PP) & text.parsed)
    first_words = chunks.first_word[prepositions]
    governors = text.head[first_words]
    # UD hangs a preposition on its object, and spaCy sometimes on the particle before it.
    under_object = among(text.relation[first_words], Relation.CASE, Relation.MARKER)
    under_particle = among(text.word_class[governors], C.PARTICLE, C.ADVERB)
    governors = np.where(under_object | under_particle, text.head[governors], governors)
    links.add_to_verbs(Role.PREPOSITION, prepositions, governors)
