-- The report of one corpus names no other.
select *
from corpus_sizes
inner join corpora using (corpus, kind)
where $corpus in ('all', corpus)
order by corpus = 'all', corpus;
