-- Every use of a multiword verb, in exactly one frame. A use of "put up with" is none of "put up".
create macro pv_helper.frame_occurrences(corpus_name) as table
    with three_word_verbs as (
        select
            verbs.lemma_id as governor_id,
            particles.lemma_id as particle_id,
            prepositions.lemma_id as preposition_id
        from pv_cache.three_word_verbs as stored
        inner join pv_data.lemmas as verbs on stored.verb = verbs.lemma
        inner join pv_data.lemmas as particles on stored.particle = particles.lemma
        inner join pv_data.lemmas as prepositions on stored.preposition = prepositions.lemma
        where stored.cache_key = counts_of(corpus_name)
    ),

    with_preposition as not materialized (
        select
            token_id + governor_offset as token_id,
            document_id,
            governor_id as verb_id,
            particle_id,
            preposition_id,
            frame::varchar as frame,
            token_id as partner_id,
            is_passive,
            false as is_split,
            is_stranded,
            governor_offset > 0 as is_fronted,
            is_direct,
            object_id,
            object_kind,
            letter_id + governor_letters as verb_letter,
            letter_id as partner_letter
        from pv_helper.corpus_prepositions(corpus_name)
        where frame is not null
    ),

    three_words as not materialized (
        select with_preposition.*
        from with_preposition
        semi join three_word_verbs
            on
                with_preposition.verb_id = three_word_verbs.governor_id
                and with_preposition.particle_id = three_word_verbs.particle_id
                and with_preposition.preposition_id = three_word_verbs.preposition_id
        where with_preposition.particle_id is not null
    )

    select * from with_preposition
    where particle_id is null
    union all by name
    select * from three_words
    union all by name
    select
        token_id,
        document_id,
        verb_id,
        particle_id,
        case when is_passive or object_id is not null then 'V Prt NP' else 'V Prt' end as frame,
        token_id + particle_offset as partner_id,
        is_passive,
        is_split(object_offset, particle_offset) as is_split,
        false as is_stranded,
        false as is_fronted,
        false as is_direct,
        object_id,
        letter_id as verb_letter,
        letter_id + particle_letters as partner_letter
    from pv_helper.corpus_verbs(corpus_name)
    anti join three_words using (token_id)
    where particle_id is not null;
