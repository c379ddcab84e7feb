-- Lin (1998): two verbs' weights on the features that they share, over the sum of all their weights.
-- This gives the 500 nearest neighbours of one block of `block_size` verbs, so that memory is bounded
-- by the block times the number of verbs, however many of them share a feature.
create macro nearest_neighbours(counts, block, block_size) as table
with weights as not materialized (
    select entry_id, feature_id, weight
    from stored_arguments
    where counts_id = counts and weight is not null and entry_id is not null
),

shared as (
    select
        own.entry_id,
        other.entry_id as neighbour_id,
        sum(own.weight + other.weight) as weight
    from weights as other
    inner join (
        select * from weights
        where entry_id // block_size = block
    ) as own using (feature_id)
    group by own.entry_id, other.entry_id
),

totals as materialized (
    select entry_id, sum(weight) as weight from weights group by entry_id
),

-- One integer holds the similarity, to twelve places, and the neighbour. It sorts like the list:
-- by similarity, and then alphabetically.
lists as (
    select
        shared.entry_id,
        max(
            (shared.weight / (own.weight + other.weight) * 1e12)::bigint * 4194304
            + (4194303 - shared.neighbour_id),
            500
        ) as nearest
    from shared
    inner join totals as own on shared.entry_id = own.entry_id
    inner join totals as other on shared.neighbour_id = other.entry_id
    where shared.entry_id != shared.neighbour_id
    group by shared.entry_id
)

select
    entry_id,
    rank::integer as rank,
    (4194303 - packed % 4194304)::integer as neighbour_id,
    packed // 4194304 / 1e12 as similarity
from (select entry_id, unnest(nearest) as packed, generate_subscripts(nearest, 1) as rank from lists);
