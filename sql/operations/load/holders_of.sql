select distinct source
from pv_data.source_documents
semi join wanted_documents using (document_id)
inner join sources using (source_id)
order by source;
