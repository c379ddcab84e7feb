-- Given lists, their whole cross product. A null list stands for every word, and then a pair must
-- have `min_frequency` adjacent uses: in its own corpus or, if `pooled`, in "all". "Be" is no
-- candidate unless it is asked for, since any prepositional phrase can follow it, and nor is a
-- modal.
create macro candidate_pairs(verbs, prepositions, min_frequency, pooled) as table
    select
        corpus,
        counts_id,
        verb,
        preposition
    from corpora,
        (select distinct unnest(verbs::varchar[]) as verb),
        (select distinct unnest(prepositions::varchar[]) as preposition)
    where verbs is not null and prepositions is not null
    union all
    select
        corpora.corpus,
        corpora.counts_id,
        pairs.verb,
        pairs.preposition
    from corpora
    inner join stored_pairs as pairs
        on pairs.counts_id = case when pooled then counts_of('all') else corpora.counts_id end
    where
        (verbs is null or prepositions is null)
        and pairs.distance_0 >= greatest(min_frequency, 1)
        and coalesce(list_contains(verbs::varchar[], pairs.verb), pairs.verb not in (
            'be',
            'can',
            'could',
            'may',
            'might',
            'must',
            'ought',
            'shall',
            'should',
            'to',
            'will',
            'would'
        ))
        and coalesce(list_contains(prepositions::varchar[], pairs.preposition), true);
