-- The documents that have, for every attribute named, one of the values given with it.
select document_id
from pv_helper.document_keys
semi join (
    select
        unnest($attributes::varchar[]) as attribute,
        unnest($values::varchar[]) as value
) as wanted using (attribute, value)
group by document_id
having count(distinct attribute) = len(list_distinct($attributes::varchar[]))
order by document_id;
