insert into documents by name
select *
from new_documents
inner join (
    select
        document_id,
        min(token_id) as first_token,
        count(*) as tokens,
        max(sentence_id) - min(sentence_id) + 1 as sentences,
        max(chunk_id) - min(chunk_id) + 1 as chunks
    from pv_data.token_codes
    where token_id >= (select token_id from pv_data.next_ids)
    group by document_id
) as sizes using (document_id)
order by document_id;

update pv_data.next_ids set
    token_id = $token,
    sentence_id = $sentence,
    chunk_id = $chunk,
    letter_id = $letter,
    document_id = $document,
    source_id = $source;
