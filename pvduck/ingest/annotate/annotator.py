"""Turn a batch of tokens into the integer rows that the database stores."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pvduck.ingest.annotate.chunker import find_chunks
from pvduck.ingest.annotate.context import settle_word_classes
from pvduck.ingest.annotate.dependency_links import link_by_dependencies
from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Role, Voice, names_of
from pvduck.ingest.annotate.links import Links
from pvduck.ingest.annotate.numbering import Ids, Numbering
from pvduck.ingest.annotate.partners import settle_particles, settle_prepositions
from pvduck.ingest.annotate.pattern_links import (
    ChunkSequence,
    link_by_patterns,
    link_objects_of_prepositions,
    link_particle_modifiers,
)
from pvduck.ingest.annotate.sentences import Codes, Layout, Mask, Sentences, before
from pvduck.ingest.annotate.source_labels import read_chunk_tags, read_relations
from pvduck.ingest.annotate.spacing import space_after
from pvduck.ingest.annotate.vocabulary import Vocabulary
from pvduck.ingest.readers.frame import Batch, Document
from pvduck.ingest.tagsets.word_classes import WordClass


@dataclass(frozen=True)
class Annotated:
    """A batch's tokens, with the words and syntax codes that are new in it."""

    tokens: pl.DataFrame
    documents: list[Document]
    size: int  # bytes of input
    words: pl.DataFrame
    syntax: pl.DataFrame


class Annotator:
    """Annotates the batches of one load, in order."""

    def __init__(self) -> None:
        self._vocabulary = Vocabulary()
        self._syntax = Numbering()

    def annotate(self, batch: Batch) -> Annotated:
        tokens = batch.tokens
        tagsets = pl.Series([document.tagset for document in batch.documents], dtype=pl.Categorical)
        word_ids = self._vocabulary.encode(
            tokens.with_columns(tagset=tagsets.gather(tokens["document"]))
        )
        layout = Layout(tokens["starts_sentence"].to_numpy())
        head_offsets = layout.offsets_to(tokens["head"].fill_null(0).to_numpy())
        relations = tokens["relation"].cast(pl.Categorical)
        spaces = space_after(tokens)

        text = self._sentences(
            layout, word_ids, read_relations(relations), head_offsets, spaces, tokens["chunk"]
        )
        settle_word_classes(text)
        chunks = Chunks(text, *_source_or_derived_chunks(tokens["chunk"], layout, text))
        links = _find_links(text, chunks)

        syntax_ids, new_syntax = self._number_syntax(
            relation=relations,
            head_offset=head_offsets,
            space_after=spaces,
            chunk_type=layout.gather(chunks.types),
            is_head=layout.gather(chunks.is_head),
            voice=layout.gather(links.voice),
            role=layout.gather(links.role),
            governor_offset=layout.gather(links.offset),
        )
        rows = pl.DataFrame(
            {
                "document": tokens["document"],
                "starts_sentence": tokens["starts_sentence"],
                "starts_chunk": layout.gather(chunks.starts),
                "word_id": layout.gather(self._name_prepositions(layout.spread(word_ids), chunks)),
                "syntax_id": syntax_ids,
            }
        )
        new_words = self._vocabulary.take_new_words()
        return Annotated(rows, batch.documents, batch.size, new_words, new_syntax)

    def _sentences(
        self,
        layout: Layout,
        word_ids: Ids,
        relations: Codes,
        head_offsets: Ids,
        spaces: Mask,
        chunk_tags: pl.Series,
    ) -> Sentences:
        # Labels without heads, as in some vertical files, are no parse.
        relations = relations * (head_offsets != 0)
        return Sentences(
            word_class=layout.spread(self._vocabulary.classes.take(word_ids), WordClass.GAP),
            word=layout.spread(self._vocabulary.codes.take(word_ids)),
            relation=layout.spread(relations),
            head=np.arange(layout.size) + layout.spread(head_offsets),
            parsed=layout.spread(layout.any_in_sentence(relations != Relation.UNKNOWN.value)),
            chunked=layout.spread(chunk_tags.is_not_null().to_numpy()),
            joined=layout.spread(~spaces),
        )

    def _number_syntax(
        self, **columns: pl.Series | NDArray[np.generic]
    ) -> tuple[Ids, pl.DataFrame]:
        first = len(self._syntax)
        ids, new = self._syntax.number(pl.DataFrame(columns))
        return ids, new.with_row_index("syntax_id", first).with_columns(
            pl.col("relation").cast(pl.String),
            chunk_type=names_of(Chunk, new["chunk_type"]),
            voice=names_of(Voice, new["voice"]),
            role=names_of(Role, new["role"]),
        )

    def _name_prepositions(self, word_ids: Ids, chunks: Chunks) -> Ids:
        heads = np.flatnonzero(chunks.heads(Chunk.PP))
        word_ids[heads] = self._vocabulary.as_prepositions(word_ids[heads])
        for phrase, ends in chunks.complex_prepositions.items():
            word_ids[ends] = self._vocabulary.as_prepositions(word_ids[ends], phrase)
        return word_ids


def _source_or_derived_chunks(
    tags: pl.Series, layout: Layout, text: Sentences
) -> tuple[Codes, Mask]:
    types, starts = find_chunks(text)
    if text.chunked.any():
        given_types, given_starts = read_chunk_tags(tags)
        types = np.where(text.chunked, layout.spread(given_types), types)
        starts = np.where(text.chunked, layout.spread(given_starts), starts)
    types[text.gaps] = Chunk.O
    return types, starts | (types != before(types)) | (types == Chunk.O.value)


def _find_links(text: Sentences, chunks: Chunks) -> Links:
    links = Links(text, chunks)
    sequence = ChunkSequence(text, chunks)
    link_objects_of_prepositions(text, sequence, links)
    link_by_dependencies(text, chunks, links)
    if (text.unparsed & (links.voice != 0)).any():
        link_by_patterns(text, chunks, sequence, links)
    settle_particles(text, chunks, links)
    link_particle_modifiers(text, links)
    settle_prepositions(text, chunks, links)
    return links
