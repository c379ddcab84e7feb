select * exclude (corpus)
from rank_prepositional($method, $verbs, $prepositions, $min_frequency)
where corpus = $corpus
order by rank;
