create view verb_counts as
select
    corpora.corpus,
    stored_verbs.* exclude (counts_id)
from stored_verbs
inner join corpora using (counts_id);

comment on view verb_counts is
'One row per corpus and simplex or phrasal verb. A phrasal''s uses do not count for its simplex.';
