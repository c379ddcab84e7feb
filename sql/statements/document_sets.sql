select
    corpora.corpus,
    corpora.counts_id,
    md5(coalesce(string_agg(document_id, ',' order by document_id), '')) as document_set
from corpora
left join corpus_documents using (corpus)
group by corpora.corpus, corpora.counts_id
order by corpora.corpus != 'all', corpora.corpus;
