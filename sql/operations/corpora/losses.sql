-- What each corpus would lose if $corpus went.
with doomed as (
    select document_id
    from pv_helper.held_documents
    group by document_id
    having bool_and(corpus = $corpus)
)

select
    corpus,
    count(doomed.document_id) as lost,
    count(*) - lost as kept,
    list(doomed.document_id) filter (where doomed.document_id is not null) as document_ids
from corpus_documents
left join doomed using (document_id)
group by corpus
order by corpus;
