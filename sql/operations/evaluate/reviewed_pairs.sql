-- A pair that never occurs cannot be ranked, so it is no reason to lower the minimum frequency.
select
    verb,
    preposition,
    decision,
    coalesce(nullif(distance_0, 0), default_min_frequency()) as frequency
from decisions
left join (
    select * from pair_counts
    where corpus = 'all'
) using (verb, preposition)
where frame = 'V P NP' and decision != 'skip';
