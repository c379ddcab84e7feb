select * exclude (openings)
from document_texts
semi join wanted_texts using (fingerprint)
order by document_id;
