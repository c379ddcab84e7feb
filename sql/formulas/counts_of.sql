create macro counts_of(corpus_name) as (
    select cache_key from corpora
    where corpus = corpus_name
);

comment on function counts_of is 'The cache_key of a corpus, under which its counts are stored.';
