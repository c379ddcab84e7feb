-- A replaced file may get the ids of its old version, so the checksum is part of a document's name.
select
    corpora.corpus,
    corpora.counts_id,
    md5(coalesce(string_agg(document_id || ' ' || checksum, ',' order by document_id), ''))
        as document_set
from corpora
left join corpus_documents using (corpus)
left join documents using (document_id)
left join sources using (source_id)
group by corpora.corpus, corpora.counts_id
order by corpora.corpus != 'all', corpora.corpus;
