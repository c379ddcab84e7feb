-- The documents that were here before, and are about to join a corpus.
select count(distinct document_id)
from new_members
anti join corpus_documents using (corpus, document_id)
where document_id < $first;
