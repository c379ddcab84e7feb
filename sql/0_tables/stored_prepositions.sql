create table stored_prepositions (
    counts_id integer,
    preposition varchar,
    chunk_heads bigint
);

comment on table stored_prepositions is 'Counts of each preposition, from tally_prepositions().';
comment on column stored_prepositions.chunk_heads is
'Its uses as the head of a prepositional chunk.';
