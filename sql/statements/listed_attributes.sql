select * exclude (corpus)
from attribute_values
where corpus = $corpus
order by attribute, documents desc, value;
