-- Baldwin (2005), section 3: the nouns that a preposition governs, after one verb and anywhere.
create macro tally_objects(corpus_name) as table
    with counts as materialized (
        select
            case when distance = 0 then verb_id end as verb_id,
            preposition_id,
            object_id,
            count(*) as uses
        from corpus_prepositions(corpus_name)
        where object_kind != 'gerund'
        group by all
    ),

    by_noun as (
        select
            preposition_id,
            object_id,
            sum(uses)::bigint as preposition_uses
        from counts
        group by all
    ),

    by_preposition as (
        select
            preposition_id,
            sum(uses)::bigint as preposition_objects
        from counts
        group by all
    )

    select
        verbs.lemma as verb,
        prepositions.lemma as preposition,
        nouns.lemma as noun,
        counts.uses,
        by_noun.preposition_uses,
        by_preposition.preposition_objects
    from counts
    inner join by_noun using (preposition_id, object_id)
    inner join by_preposition using (preposition_id)
    inner join lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    inner join lemmas as nouns on counts.object_id = nouns.lemma_id
    order by verb, preposition, noun;
