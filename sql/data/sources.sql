create table sources (
    source_id integer not null,
    source varchar,
    location varchar,
    checksum varchar not null,
    format varchar not null,
    tagset varchar not null,
    annotator varchar,
    text_column varchar,
    options varchar
);

comment on table sources is 'One row per file that was loaded.';
comment on column sources.source_id is 'Identifies a source file.';
comment on column sources.source is 'The name of the file, within the folder or archive loaded.';
comment on column sources.location is
'Its full path, to notice that it changed. Null in a snapshot.';
comment on column sources.checksum is 'XXH3-128 of its content, after decompression.';
comment on column sources.format is 'The format that it was read in.';
comment on column sources.tagset is 'The tagset of its part-of-speech tags.';
comment on column sources.annotator is 'The model that parsed it, where that is known.';
comment on column sources.text_column is 'For a table, the column that --text-column named.';
comment on column sources.options is 'The other options that it was read with. Null in a snapshot.';
