-- The rows of `pvduck show` that follow from which frames lead, for tables or CTEs with the columns
-- of lexical_frames() and arguments_of(). Typical words are those of most logDice, but one or two
-- uses may be chance, so those come last. Words that a snapshot hides are left out.
create macro pv_helper.leading_evidence(corpus_name, frames_table, arguments_table) as table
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
            partition by entry, relation
            order by least(uses, 3) desc, log_dice desc, uses desc, argument asc
        ) as place,
        argument as item,
        uses,
        log_dice as value
    from scored
    where not starts_with(argument, '<hidden')
    union all by name
    select
        entry,
        'frame' as section,
        frame,
        8 as place,
        'reading' as item,
        case
            when leads then 'main'
            when frame like '% P NP' then 'probable adjunct'
            else 'probable error'
        end as text
    from query_table(frames_table)
    where frame != 'V'
    union all by name
    select * from pv_helper.neighbour_evidence(corpus_name, frames_table, arguments_table);
