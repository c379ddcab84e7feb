select distinct source_id
from documents
inner join corpus_documents using (document_id)
where corpus = $corpus;
