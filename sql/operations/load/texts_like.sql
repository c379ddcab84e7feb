select * exclude (openings)
from pv_data.document_texts
semi join wanted_texts using (fingerprint)
order by document_id;
