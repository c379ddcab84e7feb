create table preposition_occurrences (
    token_id bigint,
    document_id integer,
    preposition_id integer,
    in_adverb_chunk boolean,
    object_id integer,
    object_offset integer,
    object_kind enum('noun', 'name', 'pronoun', 'relative', 'number', 'gerund'),
    ends_clause boolean,
    is_stranded boolean,
    verb_id integer,
    verb_offset integer,
    distance integer,
    governor_id integer,
    governor_offset integer,
    particle_id integer,
    is_passive boolean,
    is_direct boolean,
    frame enum('V P NP', 'V NP P NP', 'V Prt P NP'),
    letter_id bigint,
    governor_letters integer
);

comment on table preposition_occurrences is
'One row per use of a preposition, from attach_prepositions().';
comment on column preposition_occurrences.preposition_id is 'The lemma_id of the preposition.';
comment on column preposition_occurrences.in_adverb_chunk is
'A stranded preposition that the source chunks as an adverb. It counts only as stranded.';
comment on column preposition_occurrences.object_id is 'The lemma_id of the head of its object.';
comment on column preposition_occurrences.object_offset is
'Tokens from the preposition to that head.';
comment on column preposition_occurrences.object_kind is 'What kind of word that head is.';
comment on column preposition_occurrences.ends_clause is 'Whether one of . , ; : ! ? follows it.';
comment on column preposition_occurrences.is_stranded is 'Whether it stands without an object.';
comment on column preposition_occurrences.verb_id is
'The lemma_id of the nearest verb to its left.';
comment on column preposition_occurrences.verb_offset is
'Tokens from the preposition to that verb.';
comment on column preposition_occurrences.distance is
'Chunks between verb and preposition: 0 to 4.';
comment on column preposition_occurrences.governor_offset is
'Tokens from it to the verb it depends on.';
comment on column preposition_occurrences.governor_id is 'The lemma_id of that verb.';
comment on column preposition_occurrences.governor_letters is 'Letters from it to that verb.';
comment on column preposition_occurrences.particle_id is 'The lemma_id of that verb''s particle.';
comment on column preposition_occurrences.is_passive is 'Whether that verb is passive.';
comment on column preposition_occurrences.is_direct is
'Whether the preposition comes right after that verb, or after its particle or object.';
comment on column preposition_occurrences.frame is 'The frame that this use fits, if any.';
