-- What surrounds each phrasal verb, and each verb that has a phrasal: its subjects, objects,
-- prepositions and their objects, and the verbs before and after it. A sample of about 1,000 uses
-- a verb, picked by place in the document, keeps the work from growing with the corpus.
create macro pv_helper.context_counts(corpus_name) as table
    with sizes as (
        select
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            count(*) as uses
        from pv_helper.corpus_verbs(corpus_name) as verbs
        where is_main
        group by verb_id, verbs.particle_id
        qualify count(verbs.particle_id) over (partition by verb_id) > 0
    ),

    running as (
        select
            token_id,
            document_id,
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            subject_id,
            object_id,
            lag(verb_id) over in_document as previous_id,
            lead(verb_id) over in_document as next_id
        from pv_helper.corpus_verbs(corpus_name)
        where is_main
        window in_document as (partition by document_id order by token_id)
    ),

    sampled as materialized (
        select running.*
        from running
        inner join sizes using (verb_id, particle_id)
        inner join documents using (document_id)
        where
            -- 40503 / 65536 is the golden ratio less 1, whose multiples spread most evenly.
            (running.token_id - documents.first_token + documents.tokens)
            * 40503
            % 65536
            * sizes.uses
            < 1000 * 65536
    ),

    phrases as materialized (
        select
            sampled.verb_id,
            sampled.particle_id,
            prepositions.preposition_id,
            prepositions.object_id
        from pv_cache.preposition_occurrences as prepositions
        inner join
            sampled
            on prepositions.token_id + prepositions.governor_offset = sampled.token_id
    ),

    contexts as (
        select
            verb_id,
            particle_id,
            unnest([1, 2, 3, 3]) as slot,
            unnest([subject_id, object_id, previous_id, next_id]) as lemma_id
        from sampled
        union all
        select
            verb_id,
            particle_id,
            unnest([4, 5]) as slot,
            unnest([preposition_id, object_id]) as lemma_id
        from phrases
    )

    select
        verb_id,
        particle_id,
        slot,
        lemma_id,
        count(*)::double as uses
    from contexts
    where lemma_id is not null
    group by all;
