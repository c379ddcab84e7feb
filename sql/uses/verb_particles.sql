create view verb_particles as
select
    corpus_documents.corpus,
    verbs.lemma as verb,
    particles.lemma as particle,
    occurrences.is_adverbial,
    occurrences.is_split,
    occurrences.is_passive,
    occurrences.is_modified,
    occurrences.document_id,
    occurrences.token_id as verb_token_id,
    occurrences.token_id + occurrences.particle_offset as particle_token_id,
    use_id(text_id, first_letter, letter_id, letter_id + particle_letters) as use_id
from pv_cache.verb_occurrences as occurrences
inner join corpus_documents using (document_id)
inner join pv_helper.text_ids using (document_id)
inner join pv_data.lemmas as verbs on occurrences.verb_id = verbs.lemma_id
inner join pv_data.lemmas as particles on occurrences.particle_id = particles.lemma_id;

comment on view verb_particles is 'One row per corpus and use of a verb with a particle.';
comment on column verb_particles.is_split is 'Whether the object comes between verb and particle.';
comment on column verb_particles.particle_token_id is 'The token_id of the particle.';
comment on column verb_particles.use_id is 'Names the use, in any database that has its text.';
comment on column verb_particles.is_passive is 'Whether the verb is passive.';
comment on column verb_particles.is_adverbial is 'Whether the source calls the particle an adverb.';
comment on column verb_particles.is_modified is 'Whether the particle is modified: "right down".';
