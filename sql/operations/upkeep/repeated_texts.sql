-- Each document that has the text of an earlier one, with that one. Format 1 let them in.
with pairs as (
    select
        document_id,
        min(document_id) over (
            partition by case when letters < $short then contexts[1] else fingerprint end
        ) as first_id
    from pv_data.document_texts
    qualify first_id != document_id
)

select
    later.document,
    earlier.document as first_document
from pairs
inner join documents as later using (document_id)
inner join documents as earlier on pairs.first_id = earlier.document_id
order by pairs.document_id;
