-- The start of a query; evidence_rows.sql ends it. The stored ranges are those of single frames.
with found_arguments as (
    select * from counted_arguments_of($corpus, $entries, $frames)
),

more_evidence as (
    select
        entry,
        'summary' as section,
        3 as place,
        'range' as item,
        max(range)::double as value,
        null::bigint[] as marks
    from chosen_entries($corpus, $entries, $frames)
    group by entry
    having count(*) = 1
)
