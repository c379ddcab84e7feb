-- A span of tokens as the annotator gives them. "document" is a place in merged_documents.sql.
select
    document,
    sentence_id != lag(sentence_id, 1, -1) over (order by token_id) as starts_sentence,
    chunk_id != lag(chunk_id, 1, -1) over (order by token_id) as starts_chunk,
    word_id,
    syntax_id
from pv_data.token_codes
inner join (
    select
        document_id,
        row_number() over (order by first_token) - 1 as document
    from documents
) as places using (document_id)
where token_id between $first_id and $last_id
order by token_id;
