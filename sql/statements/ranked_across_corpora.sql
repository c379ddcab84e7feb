select
    row_number() over (order by score desc, frequency desc, verb asc, preposition asc) as rank,
    * exclude (corpus)
from rank_across_corpora($method, $verbs, $prepositions, $min_frequency)
order by rank;
