-- "Put up with" is a verb of its own, and "come back in (the evening)" is not. The preposition has
-- to follow at least a tenth of the uses without an object, and to name neither a path nor a time.
create macro pv_define.three_word_verbs(corpus_name) as table
    with counts as (
        select
            governor_id as verb_id,
            particle_id,
            preposition_id,
            count(*) as uses
        from pv_helper.corpus_prepositions(corpus_name) as occurrences
        anti join
            pv_data.lemmas
            on occurrences.object_id = lemmas.lemma_id and is_time_word(lemmas.lemma)
        where frame = 'V Prt P NP' and object_kind is distinct from 'number'
        group by all
    )

    select
        verbs.lemma as verb,
        particles.lemma as particle,
        prepositions.lemma as preposition
    from counts
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join pv_data.lemmas as particles on counts.particle_id = particles.lemma_id
    inner join pv_data.lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    inner join pv_cache.verb_counts as phrasals
        on verbs.lemma = phrasals.verb and particles.lemma = phrasals.particle
    where
        phrasals.cache_key = counts_of(corpus_name)
        and counts.uses * 10 >= phrasals.uses - phrasals.transitive
        and not is_directional(prepositions.lemma)
    order by verb, particle, preposition;
