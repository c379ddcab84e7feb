-- Lin (1998): two verbs' weights on the features that they share, over the sum of all their weights.
-- This gives the 500 nearest neighbours of each row of the relation named `wanted`, which has a
-- counts_id and an entry_id. Its other columns are carried along, so a filter on them is applied
-- before the work. Memory grows with the rows wanted times the verbs, however many share a feature.
create macro nearest_neighbours(wanted) as table
with weights as not materialized (
    select
        counts_id,
        entry_id,
        feature_id,
        weight
    from stored_arguments
    where weight is not null and entry_id is not null
),

shared as (
    select
        verbs.*,
        other.entry_id as neighbour_id,
        sum(own.weight + other.weight) as weight
    from query_table(wanted) as verbs
    inner join weights as own on verbs.counts_id = own.counts_id and verbs.entry_id = own.entry_id
    inner join weights as other on own.counts_id = other.counts_id and own.feature_id = other.feature_id
    group by all
),

-- One integer holds the similarity, to twelve places, and the neighbour. It sorts like the list:
-- by similarity, and then alphabetically.
lists as (
    select
        shared.* exclude (neighbour_id, weight),
        max(
            (shared.weight / (own.weight + other.weight) * 1e12)::bigint * 4194304
            + (4194303 - shared.neighbour_id),
            500
        ) as nearest
    from shared
    inner join stored_entries as own
        on shared.counts_id = own.counts_id and shared.entry_id = own.entry_id
    inner join stored_entries as other
        on shared.counts_id = other.counts_id and shared.neighbour_id = other.entry_id
    where shared.entry_id != shared.neighbour_id
    group by all
)

select
    * exclude (nearest, packed, place),
    place::integer as rank,
    (4194303 - packed % 4194304)::integer as neighbour_id,
    packed // 4194304 / 1e12 as similarity
from (
    select
        *,
        unnest(nearest) as packed,
        generate_subscripts(nearest, 1) as place
    from lists
);
