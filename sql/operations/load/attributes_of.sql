select
    document_id,
    attribute,
    value
from document_attributes
semi join wanted_documents using (document_id);
