create view corpus_sizes as
select
    corpus,
    documents,
    sentences,
    tokens,
    chunks,
    parts,
    part_unit,
    kind
from corpora
inner join stored_totals using (counts_id)
order by corpus = 'all', corpus;

comment on view corpus_sizes is 'One row per corpus.';
