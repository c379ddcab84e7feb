create view tokens as
select
    token_codes.token_id,
    token_codes.document_id,
    documents.document,
    token_codes.sentence_id,
    words.form,
    words.lemma,
    words.tag,
    words.upos,
    words.word_class,
    syntax_codes.space_after,
    token_codes.chunk_id,
    syntax_codes.chunk_type,
    syntax_codes.is_head,
    syntax_codes.relation,
    syntax_codes.role,
    syntax_codes.voice,
    token_codes.token_id + nullif(syntax_codes.head_offset, 0) as head_id,
    token_codes.token_id + nullif(syntax_codes.governor_offset, 0) as governor_id
from pv_data.token_codes
inner join pv_data.words using (word_id)
inner join pv_data.syntax_codes using (syntax_id)
inner join documents using (document_id);

comment on view tokens is 'One row per token, with its annotation. Order by token_id to read it.';
comment on column tokens.head_id is 'The token_id of its head in the source''s parse.';
comment on column tokens.governor_id is 'The token_id of the word that it has its role to.';
