delete from corpus_documents
where corpus = 'all' and document_id in (
    select document_id from documents
    where source_id in (select unnest($source_ids::integer[]))
);
