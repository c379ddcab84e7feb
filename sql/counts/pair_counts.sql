create view pair_counts as
select
    corpus,
    distances.* exclude (cache_key),
    coalesce(stranded, 0) as stranded
from pv_cache.distance_counts as distances
inner join corpora using (cache_key)
left join stranded_counts using (corpus, verb, preposition);

comment on view pair_counts is
'Baldwin''s (2005) counts side by side: a row for each corpus, verb and nearby preposition.';
comment on column pair_counts.distance_0 is 'How often the preposition is right after the verb.';
comment on column pair_counts.distance_1 is 'How often one chunk lies between the two.';
comment on column pair_counts.distance_2 is 'The same for two chunks.';
comment on column pair_counts.distance_3 is 'The same for three chunks.';
comment on column pair_counts.distance_4 is 'The same for four chunks.';
