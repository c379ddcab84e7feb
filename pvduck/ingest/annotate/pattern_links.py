"""Links found in the sequence of chunks."""

import numpy as np

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Role, Voice
from pvduck.ingest.annotate.links import Links, particle_words
from pvduck.ingest.annotate.sentences import Mask, Sentences, after, among, before, first_after
from pvduck.ingest.tagsets.word_classes import WordClass as C


class ChunkSequence:
    """One entry a chunk. "Kim's house" is one noun phrase here, though it is two chunks."""

    def __init__(self, text: Sentences, chunks: Chunks) -> None:
        heads = np.flatnonzero(chunks.is_head)
        noun_phrase = among(chunks.types.take(heads), Chunk.NP)
        genitive = noun_phrase & text.are(C.GENITIVE).take(np.flatnonzero(chunks.starts))
        self.heads = heads[~(noun_phrase & after(genitive))]
        self.types = chunks.types.take(self.heads)

    def are(self, *types: Chunk) -> Mask:
        return among(self.types, *types)

    def headed_by(self, tokens: Mask) -> Mask:
        return tokens.take(self.heads)

    def link(self, links: Links, role: Role, dependents: Mask, step: int) -> None:
        """Link each dependent chunk to the verb `step` chunks to its right."""
        found = np.flatnonzero(dependents)
        links.add_to_verbs(role, self.heads[found], self.heads[found + step])


def link_objects_of_prepositions(text: Sentences, sequence: ChunkSequence, links: Links) -> None:
    """A preposition's object is the noun phrase or gerund right after it, as in Baldwin (2005)."""
    taken = text.depend_as(Relation.SUBJECT, Relation.PASSIVE_SUBJECT, Relation.OBJECT)
    gerund = sequence.are(Chunk.VP) & sequence.headed_by(text.are(C.VERB_GERUND))
    gerund &= sequence.headed_by(~before(text.spell("be")))
    candidate = (sequence.are(Chunk.NP) | gerund) & ~sequence.headed_by(taken)
    # Where chunks are all that a source has, a noun phrase after a preposition is its object.
    stranded = sequence.headed_by(text.stranded & (text.parsed | ~text.chunked))
    objects = np.flatnonzero(candidate & before(sequence.are(Chunk.PP) & ~stranded))
    links.add(Role.PREPOSITIONAL_OBJECT, sequence.heads[objects], sequence.heads[objects - 1])


def link_particle_modifiers(text: Sentences, links: Links) -> None:
    """The "right" of "climbed right down"."""
    particle = among(links.role, Role.PARTICLE, Role.ADVERBIAL_PARTICLE)
    modifier = text.spell(words.PARTICLE_MODIFIERS) & ~text.are(C.NOUN) & after(particle)
    modifiers = np.flatnonzero(modifier)
    links.add(Role.PARTICLE_MODIFIER, modifiers, modifiers + 1)


def link_by_patterns(
    text: Sentences, chunks: Chunks, sequence: ChunkSequence, links: Links
) -> None:
    """Stand in for a parser in the sentences that have no parse."""
    unparsed = sequence.headed_by(~text.parsed)
    verb = sequence.are(Chunk.VP) & unparsed
    active = sequence.headed_by(among(links.voice, Voice.ACTIVE) & ~text.spell("be")) & unparsed
    noun = sequence.are(Chunk.NP) & ~before(sequence.are(Chunk.PP))
    stranded = sequence.headed_by(text.stranded) & sequence.are(Chunk.PP, Chunk.ADVP)
    preposition = sequence.are(Chunk.PP) | stranded
    particle = sequence.headed_by(particle_words(text, chunks))
    adverb = sequence.are(Chunk.ADVP) & ~particle
    nominative = sequence.headed_by(text.spell(words.SUBJECT_PRONOUNS))
    opens_clause = after(sequence.are(Chunk.VP) & sequence.headed_by(_finite_groups(text, chunks)))
    time = sequence.headed_by(text.spell(words.TIME_NOUNS))
    argument = noun & ~nominative & ~opens_clause & ~time

    joined = particle & before(verb)
    modified = particle & before(adverb) & before(verb, 2)
    direct_object = argument & before(active)
    split = particle & before(direct_object)
    split_and_modified = particle & before(adverb) & before(direct_object, 2)
    tagged = sequence.are(Chunk.PRT) | sequence.headed_by(text.are(C.PARTICLE))
    for role, kind in ((Role.PARTICLE, tagged), (Role.ADVERBIAL_PARTICLE, ~tagged)):
        sequence.link(links, role, kind & joined, -1)
        sequence.link(links, role, kind & (modified | split), -2)
        sequence.link(links, role, kind & split_and_modified, -3)

    late_object = argument & before(joined) & before(active, 2)
    sequence.link(links, Role.OBJECT, direct_object, -1)
    sequence.link(links, Role.OBJECT, late_object, -2)
    fronted_object = noun & sequence.headed_by(text.are(C.WH_PRONOUN)) & after(noun)
    fronted_object &= after(active & ~after(direct_object) & ~after(late_object, 2), 2)
    sequence.link(links, Role.OBJECT, fronted_object, 2)

    # A passive keeps the object of an idiom: "was taken care of".
    kept_object = noun & before(verb) & after(stranded) & sequence.headed_by(text.are(C.NOUN))
    sequence.link(links, Role.OBJECT, kept_object, -1)

    preposition &= stranded | ~_of(text, sequence)
    reached = verb
    for step in (1, 2, 3, 4):
        sequence.link(links, Role.PREPOSITION, preposition & before(reached), -step)
        reached = before(reached) & (adverb | particle | direct_object | kept_object | stranded)
    fronted = sequence.are(Chunk.PP) & after(sequence.headed_by(text.spell("which whom")))
    sequence.link(links, Role.PREPOSITION, fronted & after(noun, 2) & after(verb, 3), 3)

    _link_subjects(
        text, chunks, sequence, links, noun & unparsed & ~sequence.headed_by(links.role != 0)
    )


def _of(text: Sentences, sequence: ChunkSequence) -> Mask:
    """An "of" after a noun nearly always belongs to it; after a name or pronoun it seldom does."""
    return sequence.headed_by(text.spell("of") & before(text.are(C.NOUN, C.NUMBER, C.DETERMINER)))


def _finite_groups(text: Sentences, chunks: Chunks) -> Mask:
    """Every token of a verb chunk that starts with a finite verb."""
    starts = np.flatnonzero(chunks.starts)
    finite = text.are(C.VERB_PAST, C.VERB_PRESENT, C.MODAL)[starts]
    return np.repeat(finite, np.diff(starts, append=len(chunks.starts)))


def _link_subjects(
    text: Sentences, chunks: Chunks, sequence: ChunkSequence, links: Links, candidates: Mask
) -> None:
    """A subject belongs to the first main verb of its group: "Kim wants to go"."""
    finite = sequence.are(Chunk.VP) & sequence.headed_by(_finite_groups(text, chunks))
    next_is_verb = after(finite) | (after(sequence.are(Chunk.ADVP)) & after(finite, 2))
    subjects = sequence.heads[candidates & next_is_verb]
    verbs = first_after((links.voice != 0) | text.gaps | text.are(C.PUNCTUATION), subjects)
    links.add_to_verbs(Role.SUBJECT, subjects, verbs)
