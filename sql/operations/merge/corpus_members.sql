select
    corpus,
    kind,
    definition,
    coalesce(list(document_id) filter (where document_id is not null), []) as document_ids
from corpora
left join corpus_documents using (corpus)
group by corpus, kind, definition
order by corpus;
