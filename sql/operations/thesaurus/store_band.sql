-- The lists of the verbs from $first to $last, each from both sides of its pairs.
insert into pv_cache.neighbour_lists
select
    $cache_key as cache_key,
    entry_id,
    max(packed, 500) as nearest
from (
    select * from verb_pairs
    union all
    select
        pv_helper.neighbour_in(packed) as other_id,
        packed + other_id - verb_pairs.entry_id as turned
    from verb_pairs
    where other_id between $first and $last
)
group by entry_id
order by entry_id;

drop table verb_pairs;
