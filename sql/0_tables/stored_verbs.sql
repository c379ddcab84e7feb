create table stored_verbs (
    counts_id integer,
    verb varchar,
    particle varchar,
    uses bigint,
    chunk_heads bigint,
    passive bigint,
    transitive bigint,
    adverbial bigint,
    modified bigint,
    directional bigint
);

comment on table stored_verbs is 'Counts of each simplex and phrasal verb, from tally_verbs().';
comment on column stored_verbs.uses is 'The number of uses.';
comment on column stored_verbs.chunk_heads is 'Its uses as the head of a verb chunk.';
comment on column stored_verbs.passive is 'The passive uses.';
comment on column stored_verbs.transitive is 'The uses that have an object or are passive.';
comment on column stored_verbs.adverbial is
'The uses in which the source calls the particle an adverb.';
comment on column stored_verbs.modified is
'The uses in which the particle is modified: "right down".';
comment on column stored_verbs.directional is 'The uses with a directional prepositional phrase.';
