-- A pair that never occurs cannot be ranked, so it is no reason to lower the minimum frequency.
select
    verb,
    preposition,
    decision,
    coalesce(uses, default_min_frequency()) as frequency
from decisions
left join (
    select * from frames
    where corpus = 'all'
) using (verb, preposition, frame)
where frame = 'V P NP' and decision != 'skip';
