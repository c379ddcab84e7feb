-- The first 500 rows of lin_similarity() for each verb of the table `wanted`: by similarity, and
-- then alphabetically. Sorting every pair would be slow, so one integer holds the similarity, to
-- twelve places, and the neighbour, and max() keeps the best. The verb itself drops out as a null.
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
    ),

    lists as (
        select
            * exclude (neighbour_id, similarity),
            max(
                (similarity * 1e12)::bigint * 4194304 + (4194303 - nullif(neighbour_id, entry_id)),
                500
            ) as nearest
        from pv_helper.lin_similarity('weights')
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
