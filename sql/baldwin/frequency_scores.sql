-- Baldwin (2005), section 3: the baseline. How often the two are at most four chunks apart.
create macro frequency_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        coalesce(sum(distance_counts.frequency), 0)::bigint as score
    from query_table(candidates)
    left join distance_counts using (corpus, verb, preposition)
    group by corpus, verb, preposition;
