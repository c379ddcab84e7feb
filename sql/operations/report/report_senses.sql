select
    entry,
    sense,
    share,
    uses,
    meaning,
    case when meaning is null then label else nullif(label[length(meaning) + 3:], '') end as words,
    transparency,
    selection
from senses
where corpus = $corpus and sense > 0 and entry in (select unnest($entries::varchar[]))
order by entry asc, share desc, sense asc;
