-- Each preposition beside the verb that it depends on, with the frame that the two are used in. A
-- passive verb has an object, unless that is the stranded preposition's: "was referred to".
-- Agentive "by" is in no frame, and nor is a preposition that is fronted without a relative
-- pronoun. With a particle, only the phrase right after it counts, and not if it names a time:
-- "came back in the evening". is_direct: it comes right after the verb, or its particle or object.
create macro pv_define.preposition_occurrences(first_id, last_id) as table
    with attached as (
        select
            prepositions.*,
            verbs.verb_id as governor_id,
            verbs.letter_id - prepositions.letter_id as governor_letters,
            verbs.particle_id,
            verbs.is_passive,
            case
                when verbs.is_passive then not prepositions.is_stranded or verbs.object_offset > 0
                else verbs.object_offset is not null
            end as has_object,
            -prepositions.governor_offset - spelt.length = greatest(
                0, verbs.particle_offset, verbs.object_offset
            ) as is_direct,
            verbs.is_passive and not prepositions.is_stranded and spelt.lemma = 'by' as is_agent,
            not prepositions.is_stranded and pv_helper.is_time_phrase(
                spelt.lemma,
                prepositions.object_kind = 'number' or prepositions.object_id in (
                    select lemma_id from pv_data.lemmas
                    where is_time_word(lemma)
                )
            ) as is_time
        from pv_helper.find_prepositions(first_id, last_id) as prepositions
        left join (
            select * from pv_cache.verb_occurrences
            where token_id between first_id and last_id
        ) as verbs on prepositions.token_id + prepositions.governor_offset = verbs.token_id
        left join (
            select
                lemma_id as preposition_id,
                lemma,
                len(string_split(lemma, ' ')) as length
            from pv_data.lemmas
        ) as spelt using (preposition_id)
    )

    select
        * exclude (has_object, is_agent, is_time),
        case
            when governor_id is null or is_agent then null
            when governor_offset > 0 and coalesce(object_kind != 'relative', true) then null
            when particle_id is null and has_object then 'V NP P NP'
            when particle_id is null then 'V P NP'
            when is_direct and has_object is not true and is_time is not true then 'V Prt P NP'
        end::enum('V P NP', 'V NP P NP', 'V Prt P NP') as frame
    from attached
    order by governor_id, token_id;
