-- One row per subject or direct object of a verb. A passive subject is an object.
create view pv_helper.argument_occurrences as
select
    token_id,
    document_id,
    verb_id,
    particle_id,
    'subject' as relation,
    subject_id as argument_id,
    subject_offset as argument_offset
from pv_cache.verb_occurrences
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
from pv_cache.verb_occurrences
where object_id is not null;
