-- McCarthy, Keller and Carroll (2003), sections 3 and 5.1: each verb with its particle, subject and
-- direct object. A passive subject is an object. Of two particles ("came back up"), the verb gets
-- the one that is labelled a particle, or else the first. An offset counts tokens from the verb,
-- and is_main is false for an auxiliary that stands alone. A verb's rows lie together, so that a
-- query for one verb decodes few others.
create macro pv_define.verb_occurrences(first_id, last_id) as table
    with linked as materialized (
        select
            token_id,
            document_id,
            letter_id,
            lemma_id,
            word_class = 'name' as is_name,
            voice,
            is_head and chunk_type = 'VP' as is_chunk_head,
            role,
            token_id + governor_offset as governor_id,
            -governor_offset as distance
        from pv_helper.token_span(first_id, last_id)
        where
            voice != 'none' or is_chunk_head
            or role in ('subject', 'object', 'particle', 'adverbial_particle', 'particle_modifier')
    ),

    arguments as (
        select
            governor_id as token_id,
            arg_max(lemma_id, case when role = 'subject' then distance end) as subject_id,
            max(case when role = 'subject' then distance end) as subject_offset,
            arg_max(lemma_id, case when role = 'object' then distance end) as object_id,
            max(case when role = 'object' then distance end) as object_offset,
            bool_or(role = 'subject' and is_name) as subject_is_name,
            bool_or(role = 'object' and is_name) as object_is_name
        from linked
        where role in ('subject', 'object')
        group by governor_id
    ),

    particles as (
        select
            governor_id as token_id,
            lemma_id as particle_id,
            distance as particle_offset,
            letter_id as particle_letter,
            role = 'adverbial_particle' as is_adverbial,
            token_id in (
                select governor_id from linked
                where role = 'particle_modifier'
            ) as is_modified
        from linked
        where role in ('particle', 'adverbial_particle') and distance > 0
        qualify row_number() over (partition by governor_id order by is_adverbial, distance) = 1
    )

    select
        verbs.token_id,
        verbs.document_id,
        verbs.lemma_id as verb_id,
        verbs.is_chunk_head,
        verbs.voice != 'none' as is_main,
        verbs.voice = 'passive' as is_passive,
        case when not is_passive then arguments.subject_id end as subject_id,
        case when not is_passive then arguments.subject_offset end as subject_offset,
        coalesce(arguments.object_id, case when is_passive then arguments.subject_id end)
            as object_id,
        coalesce(
            arguments.object_offset, case when is_passive then arguments.subject_offset end
        ) as object_offset,
        arguments.subject_is_name,
        arguments.object_is_name or (is_passive and arguments.subject_is_name) as object_is_name,
        particles.particle_id,
        particles.particle_offset,
        particles.is_adverbial,
        particles.is_modified,
        not is_passive and is_split(arguments.object_offset, particles.particle_offset) as is_split,
        verbs.letter_id,
        particles.particle_letter - verbs.letter_id as particle_letters
    from linked as verbs
    left join arguments using (token_id)
    left join particles using (token_id)
    where is_main or verbs.is_chunk_head
    order by verb_id, verbs.token_id;
