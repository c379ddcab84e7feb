create table document_attributes (
    document_id integer not null,
    attribute varchar not null,
    value varchar not null
);

comment on table document_attributes is 'Metadata from the files and from --metadata tables.';
comment on column document_attributes.attribute is 'Its name, such as genre.';
comment on column document_attributes.value is 'Its value for this document.';
