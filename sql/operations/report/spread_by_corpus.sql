-- This needs no text.
select
    entry,
    list_position($corpora::varchar[], corpus) - 1 as place,
    sum(uses)::bigint as uses
from frames
where
    corpus in (select unnest($corpora::varchar[]))
    and entry in (select unnest($entries::varchar[]))
group by all;
