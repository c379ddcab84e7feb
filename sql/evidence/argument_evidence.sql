-- The rows of `pvduck show` for a table or CTE with the columns of arguments_of(), by logDice.
-- A single use may be chance, however rare the word, so those come last. Words that a snapshot
-- hides are left out.
create macro pv_helper.argument_evidence(arguments_table) as table
    with scored as (
        select
            *,
            log_dice(uses, sum(uses) over (partition by entry, relation), anywhere) as log_dice
        from query_table(arguments_table)
    )

    select
        entry,
        relation as section,
        row_number() over (
            partition by entry, relation order by uses = 1, log_dice desc, uses desc, argument asc
        ) as place,
        argument as item,
        uses,
        log_dice as value
    from scored
    where not starts_with(argument, '<hidden');
