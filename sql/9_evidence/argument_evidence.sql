-- The rows of `pvduck show` for a table or CTE with the columns of arguments_of().
-- A single use may be chance, however rare the word, so those come last. Words that a snapshot
-- hides are left out.
create macro argument_evidence(arguments_table) as table
    select
        entry,
        relation as section,
        row_number() over (
            partition by entry, relation order by uses = 1, log_dice desc, uses desc, argument asc
        ) as place,
        argument as item,
        uses,
        log_dice as value
    from query_table(arguments_table)
    where not starts_with(argument, '<hidden');
