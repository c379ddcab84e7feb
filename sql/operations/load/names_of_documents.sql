select
    document_id,
    document,
    source
from documents
left join sources using (source_id)
semi join wanted_documents using (document_id)
order by document_id;
