select count(*)
from corpus_documents
where corpus = $a and document_id in (
    select document_id from corpus_documents
    where corpus = $b
);
