create macro pv_define.verb_counts(corpus_name) as table
    with counts as (
        select
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            count(*) filter (where is_main) as uses,
            count(*) filter (where is_chunk_head) as chunk_heads,
            count(*) filter (where is_passive) as passive,
            count(*) filter (where is_passive or object_id is not null) as transitive,
            count(*) filter (where is_adverbial) as adverbial,
            count(*) filter (where is_modified) as modified
        from pv_helper.corpus_verbs(corpus_name)
        group by all
    ),

    paths as (
        select
            governor_id as verb_id,
            coalesce(particle_id, 0) as particle_id,
            count(distinct token_id + governor_offset) as directional
        from pv_helper.corpus_prepositions(corpus_name)
        where
            governor_offset < 0 and preposition_id in (
                select lemma_id from pv_data.lemmas
                where is_directional(lemma)
            )
        group by all
    )

    select
        verbs.lemma as verb,
        particles.lemma as particle,
        counts.* exclude (verb_id, particle_id),
        coalesce(paths.directional, 0) as directional
    from counts
    left join paths using (verb_id, particle_id)
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    left join pv_data.lemmas as particles on counts.particle_id = particles.lemma_id
    order by verb, particle;

create view verb_counts as
select
    corpora.corpus,
    verb_counts.* exclude (cache_key)
from pv_cache.verb_counts
inner join corpora using (cache_key);

comment on view verb_counts is
'One row per corpus and phrasal or simplex verb. A simplex is a verb without a particle.';
comment on column verb_counts.uses is
'Its uses, whatever follows: "put up" includes "put up with", and "put" neither.';
comment on column verb_counts.chunk_heads is 'Its uses as the head of a verb chunk.';
comment on column verb_counts.passive is 'The passive uses.';
comment on column verb_counts.transitive is 'The uses that have an object or are passive.';
comment on column verb_counts.adverbial is
'The uses in which the source calls the particle an adverb.';
comment on column verb_counts.modified is
'The uses in which the particle is modified: "right down".';
comment on column verb_counts.directional is 'The uses with a directional prepositional phrase.';
