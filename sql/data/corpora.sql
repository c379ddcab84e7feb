-- Corpora with exactly the same documents, such as "all" and the only one loaded, share their
-- counts.
create table corpora (
    corpus varchar not null,
    kind varchar not null,
    definition varchar,
    cache_key integer not null
);

comment on table corpora is 'One row per named set of documents.';
comment on column corpora.corpus is 'The name of a corpus. "all" is every document.';
comment on column corpora.kind is 'How the corpus was made: all, loaded or subcorpus.';
comment on column corpora.definition is 'The conditions that picked a subcorpus, as JSON.';
comment on column corpora.cache_key is 'Finds the rows of a corpus in the schema pv_cache.';
