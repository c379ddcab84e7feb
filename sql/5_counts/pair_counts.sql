create view pair_counts as
select
    corpora.corpus,
    stored_pairs.* exclude (counts_id)
from stored_pairs
inner join corpora using (counts_id);

comment on view pair_counts is 'One row per corpus, verb and preposition within four chunks of it.';
