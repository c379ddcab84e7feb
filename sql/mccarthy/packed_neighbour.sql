-- Sorting every pair of verbs would be slow. So one integer holds the similarity, to twelve places,
-- and the neighbour, and max() keeps the best: by similarity, and then alphabetically.
create macro pv_helper.packed_neighbour(similarity, neighbour_id) as (
    (similarity * 1e12)::bigint * 4194304 + (4194303 - neighbour_id)
);

create macro pv_helper.neighbour_in(packed) as (4194303 - packed % 4194304)::integer;

create macro pv_helper.similarity_in(packed) as packed // 4194304 / 1e12;

-- A row for each number in the list `nearest` of a table or CTE.
create macro pv_helper.unpacked_neighbours(lists_table) as table
    select
        * exclude (nearest, packed, place),
        place::integer as rank,
        pv_helper.neighbour_in(packed) as neighbour_id,
        pv_helper.similarity_in(packed) as similarity
    from (
        select
            *,
            unnest(nearest) as packed,
            generate_subscripts(nearest, 1) as place
        from query_table(lists_table)
    );
