create view held_documents as
select
    corpus,
    document_id
from corpus_documents
inner join corpora using (corpus)
where kind = 'loaded'
union all
select
    corpus,
    document_id
from corpus_sources
inner join source_documents using (source_id)
where corpus = 'all';

comment on view held_documents is
'Each document with the corpora that it was loaded into, which keep it in the database.';
