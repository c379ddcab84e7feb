-- What the counts add to evidence_rows.sql. The stored ranges are those of single frames.
with found_frames as materialized (
    select * from pv_helper.lexical_frames($corpus, $entries, $frames)
),

found_arguments as materialized (
    select * from pv_helper.counted_arguments_of($corpus, $entries, $frames)
)

select * from pv_helper.leading_evidence($corpus, 'found_frames', 'found_arguments')
union all by name
select
    entry,
    'summary' as section,
    3 as place,
    'range' as item,
    max(range)::double as value,
    null::bigint[] as marks
from pv_helper.chosen_entries($corpus, $entries, $frames)
group by entry
having count(*) = 1;
