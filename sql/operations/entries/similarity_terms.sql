select
    *,
    sum(share) over () as similarity
from shared_arguments($corpus, $first, $second)
order by share desc, relation asc, argument asc;
