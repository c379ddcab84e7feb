-- The first 500 rows of lin_similarity() for each verb: by similarity, and then alphabetically.
-- Sorting every pair would be slow, so one integer holds the similarity, to twelve places, and the
-- neighbour, and max() keeps the best. The verb itself drops out as a null.
create macro pv_helper.nearest_neighbours(wanted) as table
    with lists as (
        select
            * exclude (neighbour_id, similarity),
            max(
                (similarity * 1e12)::bigint * 4194304 + (4194303 - nullif(neighbour_id, entry_id)),
                500
            ) as nearest
        from pv_helper.lin_similarity(wanted)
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
