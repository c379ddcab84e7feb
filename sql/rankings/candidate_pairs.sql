-- Given lists, their whole cross product. A null list stands for every word, and then a pair must
-- have `min_frequency` uses in the frame V P NP: in its own corpus or, if `pooled`, in "all".
create macro pv_helper.candidate_pairs(verbs, prepositions, min_frequency, pooled) as table
    select
        corpus,
        verb,
        preposition
    from corpora,
        (select distinct unnest(verbs::varchar[]) as verb),
        (select distinct unnest(prepositions::varchar[]) as preposition)
    where verbs is not null and prepositions is not null
    union all
    select
        corpora.corpus,
        pairs.verb,
        pairs.preposition
    from corpora
    inner join pv_cache.frame_counts as pairs
        on pairs.cache_key = case when pooled then counts_of('all') else corpora.cache_key end
    where
        (verbs is null or prepositions is null)
        and pairs.frame = 'V P NP' and pairs.uses >= greatest(min_frequency, 1)
        and coalesce(list_contains(verbs::varchar[], verb), pv_helper.is_candidate(verb))
        and coalesce(list_contains(prepositions::varchar[], preposition), true);

-- Each of those pairs with its score under one method, and its uses in V P NP.
-- The scores of the method NAME come from the macro NAME_scores().
create macro pv_helper.score_by(method_name, verbs, prepositions, min_frequency, pooled) as table
    with chosen_pairs as not materialized (
        select * from pv_helper.candidate_pairs(verbs, prepositions, min_frequency, pooled)
    )

    select
        corpus,
        verb,
        preposition,
        score::double as score,
        coalesce(plain.uses, 0) as frequency
    from query('from ' || method_name || '_scores(''chosen_pairs'')')
    left join (
        select * from frames
        where frame = 'V P NP'
    ) as plain using (corpus, verb, preposition);
