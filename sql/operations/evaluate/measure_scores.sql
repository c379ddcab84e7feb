select
    measure,
    verb,
    particle,
    score,
    direction,
    is_binary
from phrasal_measures
inner join measures using (measure)
where corpus = $corpus and measure != 'frequency'  -- phrasal_frequency is the paper's control
order by place, verb, particle;
