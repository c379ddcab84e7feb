select
    corpus,
    verb,
    preposition,
    mid_rank(score, corpus) as mid_rank,
    frequency
from (
    select * from pv_helper.score_by($method, $verbs, $prepositions, $min_frequency, false)
    where corpus in (select unnest($corpora::varchar[]))
    union all by name
    select * from rank_across_corpora($method, $verbs, $prepositions, $min_frequency)
    where list_contains($corpora::varchar[], 'rank_sum')
)
order by list_position($corpora::varchar[], corpus), verb, preposition;
