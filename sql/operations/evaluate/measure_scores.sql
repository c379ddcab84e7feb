select
    measure,
    verb,
    particle,
    score,
    direction,
    is_binary
from phrasal_measures
inner join measures using (measure)
where corpus = $corpus
order by place, verb, particle;
