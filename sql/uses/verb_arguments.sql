create view verb_arguments as
select
    corpus_documents.corpus,
    verbs.lemma as verb,
    particles.lemma as particle,
    occurrences.relation,
    arguments.lemma as argument,
    occurrences.document_id,
    occurrences.token_id as verb_token_id,
    occurrences.token_id + occurrences.argument_offset as argument_token_id
from pv_helper.argument_occurrences as occurrences
inner join corpus_documents using (document_id)
inner join pv_data.lemmas as verbs on occurrences.verb_id = verbs.lemma_id
inner join pv_data.lemmas as arguments on occurrences.argument_id = arguments.lemma_id
left join pv_data.lemmas as particles on occurrences.particle_id = particles.lemma_id;

comment on view verb_arguments is 'One row per corpus and subject or direct object of a verb.';
comment on column verb_arguments.relation is 'subject or object. A passive subject is an object.';
comment on column verb_arguments.argument_token_id is 'The token_id of the head of the argument.';
