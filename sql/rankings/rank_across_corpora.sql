-- The column "All" of Baldwin (2005): the same pairs are ranked in each loaded corpus, and the
-- score is minus the sum of a pair's ranks. For "combined", those are its eight methods' ranks.
create macro rank_across_corpora(method_name, verbs, prepositions, min_frequency) as table
    with ranks as (
        select
            verb,
            preposition,
            frequency,
            case when method_name = 'combined' then -score else mid_rank(score, corpus) end as rank
        from pv_helper.score_by(method_name, verbs, prepositions, min_frequency, true)
        semi join (
            select corpus from corpora
            where kind = 'loaded'
        ) as loaded
            using (corpus)
    )

    select
        'rank_sum' as corpus,
        verb,
        preposition,
        -sum(ranks.rank) as score,
        sum(frequency)::bigint as frequency,
        row_number() over (
            order by sum(ranks.rank) asc, sum(ranks.frequency) desc, verb asc, preposition asc
        ) as rank
    from ranks
    group by verb, preposition;
