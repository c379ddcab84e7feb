-- What a subcorpus can pick documents by: their attributes, corpora, names and source files.
create view pv_helper.document_keys as
select
    document_id,
    attribute,
    value
from main.document_attributes
union
select
    document_id,
    'corpus' as attribute,
    corpus as value
from main.corpus_documents
union
select
    document_id,
    'document' as attribute,
    document as value
from main.documents
union
select
    document_id,
    'source' as attribute,
    source as value
from main.documents
inner join main.sources using (source_id)
where source is not null;
