create table verb_occurrences (
    token_id bigint,
    document_id integer,
    verb_id integer,
    is_chunk_head boolean,
    is_main boolean,
    is_passive boolean,
    subject_id integer,
    subject_offset integer,
    object_id integer,
    object_offset integer,
    particle_id integer,
    particle_offset integer,
    is_adverbial boolean,
    is_modified boolean,
    letter_id bigint,
    particle_letters integer
);

comment on table verb_occurrences is
'One row per main verb or head of a verb chunk, from find_verbs().';
comment on column verb_occurrences.is_chunk_head is 'Whether it is the last verb of its chunk.';
comment on column verb_occurrences.is_main is 'False for an auxiliary that stands alone.';
comment on column verb_occurrences.verb_id is 'The lemma_id of the verb.';
comment on column verb_occurrences.is_passive is 'Whether the verb is passive.';
comment on column verb_occurrences.subject_id is 'The lemma_id of its subject, if it is active.';
comment on column verb_occurrences.subject_offset is 'Tokens from the verb to its subject.';
comment on column verb_occurrences.object_id is 'The lemma_id of its object, or passive subject.';
comment on column verb_occurrences.object_offset is 'Tokens from the verb to that object.';
comment on column verb_occurrences.particle_id is 'The lemma_id of its particle.';
comment on column verb_occurrences.particle_offset is 'Tokens from the verb to its particle.';
comment on column verb_occurrences.particle_letters is 'Letters from the verb to its particle.';
comment on column verb_occurrences.is_adverbial is
'Whether the source calls the particle an adverb.';
comment on column verb_occurrences.is_modified is 'Whether the particle is modified: "right down".';
