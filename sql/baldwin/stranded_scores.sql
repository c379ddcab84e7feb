-- Baldwin (2005), section 3: how often the pair ends a clause, as in "the book Kim referred to."
create macro stranded_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        coalesce(stranded_counts.stranded, 0) as score
    from query_table(candidates)
    left join stranded_counts using (corpus, verb, preposition);
