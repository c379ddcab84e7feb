create or replace temp table verb_weights as
select
    cache_key,
    entry_id,
    feature_id,
    weight,
    total_weight
from pv_cache.argument_counts
where cache_key = $cache_key and entry_id is not null and weight is not null
order by entry_id;
