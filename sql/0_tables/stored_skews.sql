create table stored_skews (
    counts_id integer,
    verb varchar,
    preposition varchar,
    skew double
);

comment on table stored_skews is 'The result of skew_divergences() for an alpha of 0.5.';
comment on column stored_skews.skew is
'The skew divergence of the pair''s objects from the preposition''s.';
