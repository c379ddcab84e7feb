delete from corpus_documents
where corpus = 'all' and document_id in (
    select document_id
    from documents
    inner join sources using (source_id)
    where sources.location in (select unnest($locations::varchar[]))
);
