create macro counts_of(corpus_name) as (
    select counts_id from corpora
    where corpus = corpus_name
);

comment on function counts_of is 'The counts_id of a corpus.';
