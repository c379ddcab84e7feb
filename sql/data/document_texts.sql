-- A document is known by its letters and digits: see pvduck/storage/texts.py and identity.py.
create table pv_data.document_texts (
    document_id integer not null,
    text_id varchar not null,
    first_letter bigint not null,
    letters_before bigint not null,
    letters bigint not null,
    fingerprint varchar not null,
    contexts varchar[] not null,
    openings uinteger[] not null
);

comment on table pv_data.document_texts is
'One row per document, with what tells it from other texts.';
comment on column pv_data.document_texts.text_id is
'Names the text in any database. A use_id starts with it.';
comment on column pv_data.document_texts.first_letter is 'The letter_id of its first token.';
comment on column pv_data.document_texts.letters_before is
'For a part of a document that was loaded whole, where in that it starts. They share the text_id.';
comment on column pv_data.document_texts.letters is
'The length of its letters and digits, in bytes.';
comment on column pv_data.document_texts.fingerprint is 'XXH3-128 of its letters and digits.';
comment on column pv_data.document_texts.contexts is
'For a short text, digests of the places that it was seen in.';
comment on column pv_data.document_texts.openings is
'Digests of its first 16 letters, its first 32, and so on.';
