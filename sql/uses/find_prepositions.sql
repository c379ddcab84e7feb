-- Baldwin (2005), section 3: each preposition with its object, and with the nearest verb to its
-- left if at most four chunks lie between them in the sentence. An offset counts tokens from the
-- preposition. One that the source chunks as an adverb is in_adverb_chunk, and only ever stranded.
create macro pv_helper.find_prepositions(first_id, last_id) as table
    with heads as materialized (
        select
            *,
            chunk_type = 'PP' or (
                chunk_type = 'ADVP'
                and word_class in ('preposition', 'preposition_or_subordinator', 'to')
            ) as is_preposition
        from pv_helper.token_span(first_id, last_id)
        where is_head and (chunk_type in ('PP', 'ADVP', 'VP') or role = 'prepositional_object')
    ),

    paired as (
        select
            prepositions.*,
            verbs.lemma_id as verb_id,
            verbs.token_id - prepositions.token_id as verb_offset,
            prepositions.chunk_id - verbs.chunk_id - 1 as distance,
            verbs.sentence_id = prepositions.sentence_id and distance <= 4 as has_verb
        from (
            select * from heads
            where is_preposition
        ) as prepositions
        asof left join (
            select * from heads
            where chunk_type = 'VP'
        ) as verbs
            on prepositions.chunk_id > verbs.chunk_id
    ),

    objects as (
        select
            token_id + governor_offset as token_id,
            lemma_id as object_id,
            -governor_offset as object_offset,
            case
                when chunk_type = 'VP' then 'gerund'
                when word_class = 'name' then 'name'
                when word_class = 'pronoun' then 'pronoun'
                when word_class = 'wh_pronoun' then 'relative'
                when word_class = 'number' then 'number'
                else 'noun'
            end::enum('noun', 'name', 'pronoun', 'relative', 'number', 'gerund') as object_kind
        from heads
        where role = 'prepositional_object'
    ),

    clause_ends as (
        select
            token_id - 1 as token_id,
            sentence_id
        from pv_data.token_codes
        where
            token_id between first_id and last_id and word_id in (
                select word_id from pv_data.words
                inner join pv_data.lemmas using (lemma_id)
                where lemmas.lemma in ('.', ',', ';', ':', '!', '?')
            )
    )

    select
        paired.token_id,
        paired.document_id,
        paired.letter_id,
        paired.lemma_id as preposition_id,
        paired.chunk_type = 'ADVP' as in_adverb_chunk,
        objects.* exclude (token_id),
        clause_ends.token_id is not null as ends_clause,
        paired.role = 'stranded_preposition' as is_stranded,
        case when paired.has_verb then paired.verb_id end as verb_id,
        case when paired.has_verb then paired.verb_offset end as verb_offset,
        case when paired.has_verb then paired.distance::integer end as distance,
        case
            when paired.role in ('preposition', 'stranded_preposition')
                then nullif(paired.governor_offset, 0)
        end as governor_offset
    from paired
    left join objects using (token_id)
    left join clause_ends using (token_id, sentence_id)
    where not in_adverb_chunk or (ends_clause and paired.has_verb and paired.distance = 0);
