create table corpus_documents (
    corpus varchar not null,
    document_id integer not null
);

comment on table corpus_documents is 'One row per corpus and document in it.';
