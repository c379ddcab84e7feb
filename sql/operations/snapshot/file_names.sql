-- Each file, with those names of its documents that may be paths.
select
    source,
    coalesce(location, '') as location,
    coalesce(list(document) filter (where regexp_matches(document, '[\\/]')), []) as documents
from sources
inner join pv_data.source_documents using (source_id)
group by source_id, source, location
order by source_id;
