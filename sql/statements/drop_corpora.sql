delete from corpus_documents
where
    corpus in (select unnest($corpora::varchar[]))
    or document_id in (select unnest($documents::integer[]));

delete from corpora
where corpus in (select unnest($corpora::varchar[]));
