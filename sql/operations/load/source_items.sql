select
    source_id,
    document,
    attribute_names,
    is_annotation_kept,
    document_texts.* exclude (openings)
from pv_data.source_documents
semi join wanted_sources using (source_id)
inner join pv_data.document_texts using (document_id)
order by source_id, place, document_id;
