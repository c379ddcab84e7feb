-- A list of the first 500 rows of lin_similarity() for each verb of the table `wanted`. The verb
-- itself drops out as a null.
create macro pv_helper.nearest_neighbours(wanted) as table
    with weights as (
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
        * exclude (neighbour_id, similarity),
        max(pv_helper.packed_neighbour(similarity, nullif(neighbour_id, entry_id)), 500) as nearest
    from pv_helper.lin_similarity('weights')
    group by all;
