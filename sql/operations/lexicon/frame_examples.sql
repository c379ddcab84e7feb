select
    entry,
    frame,
    sentence,
    document,
    verb_start,
    verb_end,
    partner_start,
    partner_end
from best_examples($corpus, $entries, [$frame], $wanted, $pool)
order by entry, rank;
