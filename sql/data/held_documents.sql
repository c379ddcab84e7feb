-- Each document with the corpora that it was loaded into, which keep it in the database.
create view pv_helper.held_documents as
select
    corpus,
    document_id
from main.corpus_documents
inner join main.corpora using (corpus)
where kind = 'loaded'
union all
select
    corpus,
    document_id
from pv_data.corpus_sources
inner join pv_data.source_documents using (source_id)
where corpus = 'all';
