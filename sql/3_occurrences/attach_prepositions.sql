-- Each preposition beside the verb that it depends on, with the frame that the two are used in.
-- A passive verb has an object, unless that is the stranded preposition's: "was referred to".
-- Agentive "by" is in no frame, and nor is a preposition that is fronted without a relative pronoun.
create macro attach_prepositions(first_id, last_id) as table
with attached as (
    select
        prepositions.*,
        verbs.verb_id as governor_id,
        verbs.particle_id,
        verbs.is_passive,
        case
            when verbs.is_passive then not prepositions.is_stranded
            -- A parser may take the fronted object of a stranded preposition for the verb's.
            else verbs.object_offset > 0 or not prepositions.is_stranded and verbs.object_offset < 0
        end as has_object,
        -prepositions.governor_offset - prepositions.extra_words - 1 = greatest(
            0, verbs.particle_offset, verbs.object_offset
        ) as is_direct,
        verbs.is_passive and not prepositions.is_stranded and prepositions.preposition_id in (
            select lemma_id from lemmas
            where lemma = 'by'
        ) as is_agent
    from find_prepositions(first_id, last_id) as prepositions
    left join (
        select * from verb_occurrences
        where token_id between first_id and last_id
    ) as verbs on prepositions.token_id + prepositions.governor_offset = verbs.token_id
)

select
    * exclude (extra_words, has_object, is_agent),
    case
        when governor_id is null or is_agent then null
        when governor_offset > 0 and object_kind is distinct from 'relative' then null
        when particle_id is null and has_object then 'V NP P NP'
        when particle_id is null then 'V P NP'
        when is_direct and has_object is not true then 'V Prt P NP'
    end as frame
from attached
order by token_id;
