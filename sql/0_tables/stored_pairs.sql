create table stored_pairs (
    counts_id integer,
    verb varchar,
    preposition varchar,
    distance_0 bigint,
    distance_1 bigint,
    distance_2 bigint,
    distance_3 bigint,
    distance_4 bigint,
    stranded bigint
);

comment on table stored_pairs is
'Baldwin''s counts of each verb and preposition, from tally_pairs().';
comment on column stored_pairs.distance_0 is
'Uses with the preposition right after the verb chunk.';
comment on column stored_pairs.distance_1 is 'Uses with one chunk between verb and preposition.';
comment on column stored_pairs.distance_2 is 'Uses with two chunks between them.';
comment on column stored_pairs.distance_3 is 'Uses with three chunks between them.';
comment on column stored_pairs.distance_4 is 'Uses with four chunks between them.';
comment on column stored_pairs.stranded is
'Adjacent uses with one of . , ; : ! ? right after the preposition.';
