create view argument_occurrences as
select
    token_id,
    document_id,
    verb_id,
    particle_id,
    'subject' as relation,
    subject_id as argument_id,
    subject_offset as argument_offset
from verb_occurrences
where subject_id is not null
union all
select
    token_id,
    document_id,
    verb_id,
    particle_id,
    'object' as relation,
    object_id as argument_id,
    object_offset as argument_offset
from verb_occurrences
where object_id is not null;

comment on view argument_occurrences is 'One row per subject or direct object of a verb, as ids.';
comment on column argument_occurrences.relation is
'subject or object. A passive subject is an object.';
comment on column argument_occurrences.argument_id is 'The lemma_id of the head of the argument.';
comment on column argument_occurrences.argument_offset is 'Tokens from the verb to that head.';
