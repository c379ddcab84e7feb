-- The words that a snapshot without text may have to hide: addresses, long numbers, and words with
-- under three uses. A particle or preposition is no name, however rare it is.
-- Labels from an earlier snapshot are numbered again.
with counted as (
    select
        argument as word,
        false as is_ranked,
        uses
    from pv_cache.argument_counts
    where cache_key = $cache_key
    union all
    select
        noun as word,
        false as is_ranked,
        uses
    from pv_cache.object_distribution
    where cache_key = $cache_key
    union all
    select
        verb as word,
        true as is_ranked,
        greatest(uses, chunk_heads) as uses
    from pv_cache.verb_counts
    where cache_key = $cache_key
    union all
    select
        particle as word,
        true as is_ranked,
        3 as uses
    from pv_cache.verb_counts
    where cache_key = $cache_key
    union all
    select
        preposition as word,
        true as is_ranked,
        3 as uses
    from pv_cache.preposition_heads
    where cache_key = $cache_key
)

select
    word,
    is_ranked,
    regexp_matches(word, '^<hidden|\w@|@\w|://|^www\.|^~?/.*/|(\d\D?){7}') as is_address
from counted
where word is not null
group by word, is_ranked
having is_address or sum(uses) < 3
order by random();
