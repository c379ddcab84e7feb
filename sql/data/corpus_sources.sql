create table pv_data.corpus_sources (
    corpus varchar not null,
    source_id integer not null
);

comment on table pv_data.corpus_sources is 'One row per corpus and file that was loaded into it.';
