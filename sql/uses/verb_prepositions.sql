create view verb_prepositions as
select
    corpus_documents.corpus,
    verbs.lemma as verb,
    prepositions.lemma as preposition,
    occurrences.distance,
    objects.lemma as object,
    occurrences.ends_clause,
    occurrences.in_adverb_chunk,
    occurrences.document_id,
    occurrences.token_id + occurrences.verb_offset as verb_token_id,
    occurrences.token_id as preposition_token_id
from pv_cache.preposition_occurrences as occurrences
inner join corpus_documents using (document_id)
inner join pv_data.lemmas as verbs on occurrences.verb_id = verbs.lemma_id
inner join pv_data.lemmas as prepositions on occurrences.preposition_id = prepositions.lemma_id
left join pv_data.lemmas as objects on occurrences.object_id = objects.lemma_id;

comment on view verb_prepositions is
'One row per corpus and preposition within four chunks of a verb, as Baldwin (2005) pairs them.';
comment on column verb_prepositions.object is 'The lemma of the head of the object.';
comment on column verb_prepositions.verb_token_id is 'The token_id of the verb.';
comment on column verb_prepositions.preposition_token_id is 'The token_id of the preposition.';
comment on column verb_prepositions.in_adverb_chunk is
'A stranded preposition that the source chunks as an adverb. It counts only as stranded.';
comment on column verb_prepositions.ends_clause is 'Whether one of . , ; : ! ? follows it.';
comment on column verb_prepositions.distance is 'Chunks between verb and preposition: 0 to 4.';
