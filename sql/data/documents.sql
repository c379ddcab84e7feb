create table documents (
    document_id integer not null,
    document varchar not null,
    source_id integer not null,
    first_token bigint not null,
    tokens bigint not null,
    sentences bigint not null,
    chunks bigint not null
);

comment on table documents is 'One row per document. Its tokens have consecutive ids.';
comment on column documents.document_id is 'Identifies a document.';
comment on column documents.document is 'The name of the document, or else of its file.';
comment on column documents.first_token is 'The token_id of its first token.';
comment on column documents.tokens is 'How many tokens it has, punctuation included.';
comment on column documents.sentences is 'How many sentences it has.';
comment on column documents.chunks is 'How many chunks it has. A token outside any counts as one.';
