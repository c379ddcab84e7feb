-- What a corpus calls the documents that are named after the files of another.
select distinct on (documents.document)
    documents.document,
    source_documents.document as own_name
from documents
inner join pv_data.source_documents using (document_id)
where
    source_documents.source_id in (select unnest($sources::integer[]))
    and documents.source_id not in (select unnest($sources::integer[]))
order by documents.document, own_name;
