-- The rows of `pvduck show` for a table or CTE with the columns of arguments_of().
create macro argument_evidence(arguments_table) as table
select
    entry,
    relation as section,
    row_number() over (partition by entry, relation order by log_dice desc, uses desc, argument) as place,
    argument as item,
    uses,
    log_dice as value
from query_table(arguments_table);
