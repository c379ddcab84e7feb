select
    coalesce(max(token_id) + 1, 0) as token_id,
    coalesce(max(sentence_id) + 1, 0) as sentence_id,
    coalesce(max(chunk_id) + 1, 0) as chunk_id,
    (select coalesce(max(word_id) + 1, 0) from words) as word_id,
    (select coalesce(max(syntax_id) + 1, 0) from syntax_codes) as syntax_id,
    (select coalesce(max(document_id) + 1, 1) from documents) as document_id,
    (select coalesce(max(source_id) + 1, 1) from sources) as source_id
from token_codes
where token_id >= (select max(first_token) from documents);
