create table stored_contexts (
    counts_id integer,
    verb varchar,
    particle varchar,
    simplex_cosine double,
    particle_cosine double,
    baseline_cosine double
);

comment on table stored_contexts is 'How alike the contexts of verbs are, from tally_contexts().';
comment on column stored_contexts.simplex_cosine is
'The cosine of its contexts to those of the verb alone.';
comment on column stored_contexts.particle_cosine is
'Its mean cosine to the other verbs with its particle.';
comment on column stored_contexts.baseline_cosine is 'Its mean cosine to simplex verbs.';
