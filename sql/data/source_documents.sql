create table pv_data.source_documents (
    source_id integer not null,
    place integer not null,
    document_id integer not null,
    document varchar not null,
    attribute_names varchar[] not null,
    is_annotation_kept boolean not null
);

comment on table pv_data.source_documents is
'One row per file and document in it. Files may share a text.';
comment on column pv_data.source_documents.place is
'The position of the document in the file, from 0.';
comment on column pv_data.source_documents.document is 'What this file calls the document.';
comment on column pv_data.source_documents.attribute_names is
'The attributes that this file gives it.';
comment on column pv_data.source_documents.is_annotation_kept is
'False if the stored tokens are those of another file, which annotates the text differently.';
