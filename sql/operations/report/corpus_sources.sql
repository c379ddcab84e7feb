-- The files that a corpus was loaded from or, for a subcorpus, those of its documents.
select source_id from pv_data.corpus_sources
where corpus = $corpus
union
select source_id
from corpus_documents
inner join documents using (document_id)
where corpus = $corpus and corpus not in (select corpus from pv_data.corpus_sources);
