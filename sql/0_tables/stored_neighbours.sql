create table stored_neighbours (
    counts_id integer,
    entry_id integer,
    rank integer,
    neighbour_id integer,
    similarity double
);

comment on table stored_neighbours is 'The thesaurus of "all", from nearest_neighbours().';
comment on column stored_neighbours.rank is 'The place in the list, from 1.';
comment on column stored_neighbours.neighbour_id is 'The entry_id of the neighbour.';
comment on column stored_neighbours.similarity is 'Lin''s similarity, from 0 to 1.';
