-- Lin (1998): two verbs' weights on the features that they share, over the sum of all their
-- weights. This gives the 500 nearest neighbours of each row of the relation named `wanted`, which
-- has a counts_id and an entry_id. Its other columns are carried along, so a filter on them is
-- applied before the work. Memory grows with the rows wanted times the verbs, however many share a
-- feature.
create macro nearest_neighbours(wanted) as table
    with own as (
    -- "Distinct" keeps the planner from joining all verbs with each other first.
        select distinct
            verbs.*,
            arguments.feature_id,
            arguments.weight,
            arguments.total_weight
        from stored_arguments as arguments
        inner join query_table(wanted) as verbs using (counts_id, entry_id)
        where arguments.weight is not null
    ),

    similarities as (
        select
            own.* exclude (feature_id, weight, total_weight),
            other.entry_id as neighbour_id,
            sum(own.weight + other.weight)
            / min(own.total_weight + other.total_weight) as similarity
        from stored_arguments as other
        inner join own using (counts_id, feature_id)
        where other.weight is not null and other.entry_id is not null
        group by all
    ),

    -- One integer holds the similarity, to twelve places, and the neighbour. It sorts like the
    -- list: by similarity, and then alphabetically. The verb itself drops out as a null.
    lists as (
        select
            * exclude (neighbour_id, similarity),
            max(
                (similarity * 1e12)::bigint * 4194304 + (4194303 - nullif(neighbour_id, entry_id)),
                500
            ) as nearest
        from similarities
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
