create table metadata_files (
    location varchar not null
);

comment on table metadata_files is 'The tables given to --metadata, which no output may replace.';
