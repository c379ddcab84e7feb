create table pv_data.metadata_files (
    location varchar not null,
    corpus varchar not null
);

comment on table pv_data.metadata_files is
'The tables given to --metadata, which no output may replace, and the corpora they describe.';
