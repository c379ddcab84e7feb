-- The uses of $entries in groups of documents. $groups says which values make each group.
with members as (
    select
        document_id,
        chart,
        place
    from document_attributes
    inner join (
        select unnest(
            $groups::json::struct(attribute varchar, value varchar, chart int, place int)[],
            recursive := true
        )
    ) as listed using (attribute, value)
),

by_document as (
    select
        entry,
        document_id,
        count(*) as uses
    from pv_helper.rows_of($corpus, $entries)
    group by all
)

select
    entry,
    chart,
    place,
    sum(uses)::bigint as uses
from by_document
inner join members using (document_id)
group by all;
