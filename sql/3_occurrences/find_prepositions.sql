-- Baldwin (2005), section 3: each preposition with its object, and with the nearest verb to its
-- left if at most four chunks lie between them. Nothing pairs across a sentence end or a gap.
create macro find_prepositions(first_id, last_id) as table
with heads as materialized (
    select
        *,
        chunk_type = 'PP' or (
            chunk_type = 'ADVP' and word_class in ('preposition', 'preposition_or_subordinator', 'to')
        ) as is_preposition
    from token_span(first_id, last_id)
    where is_head
),

anchors as (
    select
        sentence_id,
        chunk_id,
        token_id,
        case when word_class != 'gap' then lemma_id end as lemma_id
    from heads
    where chunk_type = 'VP' or word_class = 'gap'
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
        end as object_kind
    from heads
    where role = 'prepositional_object'
),

-- What can follow a preposition that has lost its object. A quotation mark may open one.
boundaries as (
    select
        sentence_id,
        chunk_id - 1 as chunk_id,
        lemma_id in (
            select lemma_id from lemmas
            where lemma in ('.', ',', ';', ':', '!', '?')
        ) as is_punctuation
    from heads
    where chunk_type in ('O', 'VP', 'PP', 'SBAR')
        and (is_punctuation or chunk_type != 'O' or word_class = 'conjunction')
),

complex as (
    select
        lemma_id,
        len(string_split(lemma, ' ')) - 1 as extra_words
    from lemmas
    where contains(lemma, ' ')
),

paired as (
    select
        prepositions.*,
        anchors.lemma_id as verb_id,
        anchors.token_id - prepositions.token_id as verb_offset,
        prepositions.chunk_id - anchors.chunk_id - 1 as distance,
        anchors.sentence_id = prepositions.sentence_id
        and anchors.lemma_id is not null and distance <= 4 as has_verb
    from (select * from heads where is_preposition) as prepositions
    asof left join anchors on prepositions.chunk_id > anchors.chunk_id
)

select
    paired.token_id,
    paired.document_id,
    paired.lemma_id as preposition_id,
    paired.chunk_type = 'ADVP' as in_adverb_chunk,
    objects.object_id,
    objects.object_offset,
    objects.object_kind,
    coalesce(boundaries.is_punctuation, false) as ends_clause,
    objects.object_id is null and boundaries.chunk_id is not null as is_stranded,
    case when paired.has_verb then paired.verb_id end as verb_id,
    case when paired.has_verb then paired.verb_offset end as verb_offset,
    case when paired.has_verb then paired.distance end as distance,
    case when paired.role = 'preposition' then paired.governor_offset end as governor_offset,
    coalesce(complex.extra_words, 0) as extra_words
from paired
left join complex using (lemma_id)
left join objects using (token_id)
left join boundaries using (sentence_id, chunk_id)
where not in_adverb_chunk or (ends_clause and paired.has_verb and paired.distance = 0);
