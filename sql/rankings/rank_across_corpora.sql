-- Baldwin's "All" column: the rank sum over the loaded corpora, which all rank the same candidates.
-- For "combined" it is the sum of every base rank in every corpus.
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
