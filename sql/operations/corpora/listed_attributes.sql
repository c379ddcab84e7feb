select * exclude (corpus)
from attribute_values
where corpus = $corpus
order by attribute asc, documents desc, value asc;
