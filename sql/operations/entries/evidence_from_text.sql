-- What the text adds to evidence_rows.sql. The uses are found once, for all that needs them.
with found_uses as materialized (
    select * from entry_uses($corpus, $entries)
    where ($verb_id::integer is null or verb_id = $verb_id) and pv_helper.in_frames(frame, $frames)
),

found_arguments as (
    select * from pv_helper.arguments_of($corpus, 'found_uses')
)

select * from pv_helper.argument_evidence('found_arguments')
union all by name
select
    entry,
    'summary' as section,
    unnest([3, 4]) as place,
    unnest(['range', 'dp']) as item,
    unnest([range, dp]) as value
from pv_helper.dispersion_of($corpus, 'found_uses')
union all by name
select
    entry,
    'example' as section,
    rank as place,
    frame,
    document as item,
    sentence as text,
    list_filter([verb_start, verb_end, partner_start, partner_end], lambda mark: mark is not null)
        as marks
from pv_helper.pick_examples('found_uses', $examples, $pool);
