create macro tally_verbs(corpus_name) as table
    with counts as (
        select
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            sum(is_main::integer) as uses,
            sum(is_chunk_head::integer) as chunk_heads,
            sum(is_passive::integer) as passive,
            sum((is_passive or object_id is not null)::integer) as transitive,
            sum(coalesce(is_adverbial, false)::integer) as adverbial,
            sum(coalesce(is_modified, false)::integer) as modified
        from corpus_verbs(corpus_name)
        group by all
    ),

    paths as (
        select
            governor_id as verb_id,
            coalesce(particle_id, 0) as particle_id,
            count(distinct token_id + governor_offset) as directional
        from corpus_prepositions(corpus_name)
        where
            governor_offset < 0 and preposition_id in (
                select lemma_id from lemmas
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
    inner join lemmas as verbs on counts.verb_id = verbs.lemma_id
    left join lemmas as particles on counts.particle_id = particles.lemma_id
    order by verb, particle;
