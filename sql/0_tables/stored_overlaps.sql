create table stored_overlaps (
    counts_id integer,
    verb varchar,
    particle varchar,
    overlap_30 bigint,
    overlap_50 bigint,
    overlap_100 bigint,
    overlap_500 bigint,
    overlap_s_30 bigint,
    overlap_s_50 bigint,
    overlap_s_500 bigint,
    sameparticle bigint,
    sameparticle_simplex bigint,
    simplex_as_neighbour_50 integer,
    simplex_as_neighbour_500 integer,
    simplex_rank integer,
    simplex_score double
);

comment on table stored_overlaps is 'The thesaurus measures of "all", from measured_overlaps.';
comment on column stored_overlaps.overlap_30 is
'Neighbours shared by the top 30 of the phrasal and of its simplex.';
comment on column stored_overlaps.overlap_50 is 'The same for the top 50.';
comment on column stored_overlaps.overlap_100 is 'The same for the top 100.';
comment on column stored_overlaps.overlap_500 is 'The same for the top 500.';
comment on column stored_overlaps.overlap_s_30 is
'As overlap_30, after the phrasal''s neighbours lose their particles.';
comment on column stored_overlaps.overlap_s_50 is 'The same for the top 50.';
comment on column stored_overlaps.overlap_s_500 is 'The same for the top 500.';
comment on column stored_overlaps.sameparticle is
'The phrasal''s top 500 neighbours that have its particle.';
comment on column stored_overlaps.sameparticle_simplex is
'That, minus the same count among the neighbours of the simplex.';
comment on column stored_overlaps.simplex_as_neighbour_50 is
'1 if the simplex is in the phrasal''s top 50, else 0.';
comment on column stored_overlaps.simplex_as_neighbour_500 is
'1 if the simplex is in the phrasal''s top 500, else 0.';
comment on column stored_overlaps.simplex_rank is
'The rank of the simplex among the phrasal''s neighbours; 501 if absent.';
comment on column stored_overlaps.simplex_score is 'Its similarity there; 0 if absent.';
