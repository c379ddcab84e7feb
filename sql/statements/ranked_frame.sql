select * exclude (corpus) replace (row_number() over (order by rank) as rank)
from rank_frame($frame, $min_frequency)
where
    corpus = $corpus
    and coalesce(list_contains($verbs::varchar[], verb), true)
    and coalesce(list_contains($prepositions::varchar[], preposition), true)
order by rank;
