-- After the tokens have been annotated again.
update documents set chunks = sizes.chunks
from (
    select
        document_id,
        max(chunk_id) - min(chunk_id) + 1 as chunks
    from pv_data.token_codes
    group by document_id
) as sizes
where documents.document_id = sizes.document_id;

update pv_data.next_ids set chunk_id = $chunk, letter_id = $letter;

drop table token_codes;
drop table words;
drop table lemmas;
drop table syntax_codes;
