select
    corpus,
    verb,
    preposition,
    mid_rank(score, corpus) as mid_rank,
    frequency
from (
    select
        corpus,
        verb,
        preposition,
        score,
        frequency
    from pv_helper.score_by($method, $verbs, $prepositions, $min_frequency, false)
    where corpus in (select unnest($corpora::varchar[]))
    union all
    select
        corpus,
        verb,
        preposition,
        score,
        frequency
    from rank_across_corpora($method, $verbs, $prepositions, $min_frequency)
    where list_contains($corpora::varchar[], 'rank_sum')
)
order by list_position($corpora::varchar[], corpus), verb, preposition;
