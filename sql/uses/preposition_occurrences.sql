-- Each preposition beside the verb that it depends on, with the frame that the two are used in. A
-- passive verb has an object, unless that is the stranded preposition's: "was referred to".
-- Agentive "by" is in no frame, and nor is a preposition that is fronted without a relative
-- pronoun. is_direct: it comes right after the verb, or after its particle or object.
create macro pv_define.preposition_occurrences(first_id, last_id) as table
    with attached as (
        select
            prepositions.*,
            verbs.verb_id as governor_id,
            verbs.letter_id - prepositions.letter_id as governor_letters,
            verbs.particle_id,
            verbs.is_passive,
            case
                when verbs.is_passive then not prepositions.is_stranded
                -- A parser may take the fronted object of a stranded preposition for the verb's.
                else
                    verbs.object_offset > 0
                    or not prepositions.is_stranded and verbs.object_offset < 0
            end as has_object,
            -prepositions.governor_offset - coalesce(complex.extra_words, 0) - 1 = greatest(
                0, verbs.particle_offset, verbs.object_offset
            ) as is_direct,
            verbs.is_passive and not prepositions.is_stranded and prepositions.preposition_id in (
                select lemma_id from pv_data.lemmas
                where lemma = 'by'
            ) as is_agent
        from pv_helper.find_prepositions(first_id, last_id) as prepositions
        left join (
            select * from pv_cache.verb_occurrences
            where token_id between first_id and last_id
        ) as verbs on prepositions.token_id + prepositions.governor_offset = verbs.token_id
        left join (
            select
                lemma_id as preposition_id,
                len(string_split(lemma, ' ')) - 1 as extra_words
            from pv_data.lemmas
            where contains(lemma, ' ')
        ) as complex using (preposition_id)
    )

    select
        * exclude (has_object, is_agent),
        case
            when governor_id is null or is_agent then null
            when governor_offset > 0 and coalesce(object_kind != 'relative', true) then null
            when particle_id is null and has_object then 'V NP P NP'
            when particle_id is null then 'V P NP'
            when is_direct and has_object is not true then 'V Prt P NP'
        end::enum('V P NP', 'V NP P NP', 'V Prt P NP') as frame
    from attached
    order by token_id;
