-- Baldwin (2005), section 3: f(V,P,i), and the stranded prepositions.
create macro tally_pairs(corpus_name) as table
    with counts as (
        select
            verb_id,
            preposition_id,
            sum((distance = 0 and not in_adverb_chunk)::integer) as distance_0,
            sum((distance = 1)::integer) as distance_1,
            sum((distance = 2)::integer) as distance_2,
            sum((distance = 3)::integer) as distance_3,
            sum((distance = 4)::integer) as distance_4,
            sum((distance = 0 and ends_clause)::integer) as stranded
        from corpus_prepositions(corpus_name)
        where verb_id is not null
        group by verb_id, preposition_id
    )

    select
        verbs.lemma as verb,
        prepositions.lemma as preposition,
        counts.* exclude (verb_id, preposition_id)
    from counts
    inner join lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    order by verb, preposition;
