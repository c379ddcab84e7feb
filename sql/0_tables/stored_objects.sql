create table stored_objects (
    counts_id integer,
    verb varchar,
    preposition varchar,
    noun varchar,
    uses bigint,
    preposition_uses bigint,
    preposition_objects bigint
);

comment on table stored_objects is 'The objects of prepositions, from tally_objects().';
comment on column stored_objects.noun is 'The lemma of the head of the preposition''s object.';
comment on column stored_objects.preposition_uses is
'How often the preposition has this object, after any word.';
comment on column stored_objects.preposition_objects is
'How many objects the preposition has in all.';
