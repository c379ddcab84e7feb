select distinct sources.location
from corpus_documents
inner join documents using (document_id)
inner join sources using (source_id)
where corpus_documents.corpus = $corpus;
