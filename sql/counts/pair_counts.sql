create view pair_counts as
select
    corpus,
    distances.* exclude (cache_key),
    coalesce(stranded, 0) as stranded
from pv_cache.distance_counts as distances
inner join corpora using (cache_key)
left join stranded_counts using (corpus, verb, preposition);

comment on view pair_counts is 'One row per corpus, verb and preposition within four chunks of it.';
comment on column pair_counts.distance_0 is 'Uses with the preposition right after the verb chunk.';
comment on column pair_counts.distance_1 is 'Uses with one chunk between verb and preposition.';
comment on column pair_counts.distance_2 is 'Uses with two chunks between them.';
comment on column pair_counts.distance_3 is 'Uses with three chunks between them.';
comment on column pair_counts.distance_4 is 'Uses with four chunks between them.';
