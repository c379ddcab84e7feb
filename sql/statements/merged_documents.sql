-- The last five columns are those of a Source.
select
    document,
    tagset,
    annotator,
    source_id,
    source,
    location,
    checksum,
    0 as size,
    format
from documents
inner join sources using (source_id)
semi join chosen_documents using (document_id)
order by document_id;
