-- A token is a word and a syntax code. The other ids only count up, so it packs into six bytes.
create table pv_data.token_codes (
    token_id bigint,
    document_id integer,
    sentence_id bigint,
    chunk_id bigint,
    word_id integer,
    syntax_id integer,
    letter_id bigint
);

comment on table pv_data.token_codes is 'Every token, compactly. The view "tokens" spells it out.';
comment on column pv_data.token_codes.token_id is
'Identifies a token, and is never used again. It counts up through a document.';
comment on column pv_data.token_codes.sentence_id is 'Identifies a sentence.';
comment on column pv_data.token_codes.letter_id is
'Counts the letters and digits before the token.';
comment on column pv_data.token_codes.chunk_id is
'Identifies a chunk. It counts up through a document.';
