select
    corpora.corpus,
    corpora.cache_key,
    md5(coalesce(string_agg(document_id, ',' order by document_id), '')) as document_set
from corpora
left join corpus_documents using (corpus)
group by corpora.corpus, corpora.cache_key
order by corpora.corpus != 'all', corpora.corpus;
