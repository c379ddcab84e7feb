-- The corpora that a merge brings: this database's own, or else the one named $corpus.
select
    corpus,
    kind,
    definition,
    document_id
from corpus_documents
inner join corpora using (corpus)
where corpus = 'all' or $corpus::varchar is null
union all
select
    $corpus::varchar as corpus,
    'loaded' as kind,
    null as definition,
    document_id
from documents
where $corpus::varchar != 'all';
