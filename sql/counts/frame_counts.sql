-- What the views "frames" and "selection" read. A use is direct if nothing comes between the verb,
-- or its particle or object, and the preposition. Of those, `pronouns` have a pronoun or a gerund
-- as object, `times` a time or a number, and `nouns` a common noun.
create macro pv_define.frame_counts(corpus_name) as table
    with uses as materialized (
        select
            occurrences.* exclude (token_id, document_id, partner_id, verb_letter, partner_letter),
            part_of(occurrences.token_id, parts.first_token, parts.part_size) as part,
            occurrences.is_direct and occurrences.object_kind = 'noun' as has_noun,
            occurrences.object_kind = 'number' or occurrences.object_id in (
                select lemma_id from pv_data.lemmas
                where is_time_word(lemma)
            ) as has_time
        from pv_helper.use_rows as occurrences
        inner join pv_helper.corpus_parts(corpus_name) as parts using (document_id)
    ),

    nouns as (
        select
            preposition_id,
            object_id,
            count(*) as uses
        from uses
        where has_noun
        group by all
    ),

    -- The surprisal of each noun after a preposition, less the preposition's entropy.
    surprises as (
        select
            preposition_id,
            object_id,
            summable(
                sum(summable(uses * ln(uses) / 1024)) over by_preposition * 1024
                / sum(uses) over by_preposition - ln(uses)
            ) as surprise
        from nouns
        window by_preposition as (partition by preposition_id)
    ),

    counts as (
        select
            uses.verb_id,
            uses.particle_id,
            uses.preposition_id,
            uses.frame,
            count(*) as uses,
            count(distinct uses.part) as range,
            count(*) filter (where uses.is_passive) as passive,
            count(*) filter (where uses.is_split) as split,
            count(*) filter (where uses.is_stranded) as stranded,
            count(*) filter (where uses.is_fronted) as fronted,
            count(*) filter (where uses.is_direct) as direct,
            count(*) filter (where uses.is_direct and uses.object_kind in ('pronoun', 'gerund'))
                as pronouns,
            count(*) filter (where uses.is_direct and uses.has_time) as times,
            count(*) filter (where uses.has_noun) as nouns,
            sum(case when uses.has_noun then surprises.surprise else 0 end) as surprise
        from uses
        left join surprises using (preposition_id, object_id)
        group by all
    )

    select
        verbs.lemma as verb,
        particles.lemma as particle,
        prepositions.lemma as preposition,
        counts.* exclude (verb_id, particle_id, preposition_id)
    from counts
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    left join pv_data.lemmas as particles on counts.particle_id = particles.lemma_id
    left join pv_data.lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    order by verb, particle, preposition, frame;
