-- The best `wanted` examples of each entry in a table or CTE of uses, out of `pool` drawn for each.
-- Those with a sense are drawn first, and the most typical use of each sense is added.
create macro pv_helper.pick_examples(all_uses, wanted, pool) as table
    with candidates as not materialized (
        select
            entry,
            frame,
            token_id,
            partner_id,
            is_direct,
            object_id,
            sense,
            typicality
        from query_table(all_uses)
    ),

    -- Sorting the millions of uses of "be" would take seconds. The chance that too few come this
    -- early in the order is below 1e-21.
    bounds as (
        select
            entry,
            pow(2, 64) * (4 * pool::double + 100) / count(*) as bound
        from candidates
        group by entry
    ),

    drawn_uses as materialized (
        select candidates.* from candidates
        inner join bounds using (entry)
        where sense is not null or pv_helper.random_order(token_id, 0) <= bound
        qualify
            row_number() over (
                partition by entry
                order by sense is null, pv_helper.random_order(token_id, 0), partner_id
            ) <= pool
        union
        select * from candidates
        where pool > 0 and sense > 0
        qualify typicality = max(typicality) over (partition by entry, sense)
    )

    select * exclude (is_repeat)
    from pv_helper.order_examples('drawn_uses')
    where rank <= wanted and not is_repeat;
