-- Format 2, in any file. What is not documented leaves the main schema.
create schema pv_data;

alter table corpora rename column counts_id to cache_key;

alter table sources add column text_column varchar;

alter table sources add column options varchar;
