select
    * exclude (corpus) replace (
        row_number() over (order by case when $reverse then -score else 0 end desc, rank) as rank
    )
from rank_phrasal($measure, $min_frequency)
where corpus = $corpus
order by 1;
