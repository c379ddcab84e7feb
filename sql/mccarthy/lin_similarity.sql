-- Lin (1998): the similarity of two verbs is the sum of both verbs' weights on the features that
-- they share, over the sum of all their weights. This compares every verb with each row of the
-- table named `wanted`, which has a cache_key and an entry_id. Its other columns are carried along,
-- so a filter on them is applied before the work.
create macro pv_helper.lin_similarity(wanted) as table
    with own as (
    -- "Distinct" keeps the planner from joining all verbs with each other first.
        select distinct
            verbs.*,
            arguments.feature_id,
            arguments.weight,
            arguments.total_weight
        from pv_cache.argument_counts as arguments
        inner join query_table(wanted) as verbs using (cache_key, entry_id)
        where arguments.weight is not null
    )

    select
        own.* exclude (feature_id, weight, total_weight),
        other.entry_id as neighbour_id,
        sum(own.weight + other.weight) / min(own.total_weight + other.total_weight) as similarity
    from pv_cache.argument_counts as other
    inner join own using (cache_key, feature_id)
    where other.weight is not null and other.entry_id is not null
    group by all;
