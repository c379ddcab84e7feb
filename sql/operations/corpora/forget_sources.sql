-- Deletes the files that are in no corpus, with the attributes that only they gave, and takes the
-- documents that no corpus was loaded with out of "all". The result is those documents.
delete from document_attributes
where (document_id, attribute) in (
    select (document_id, attribute)
    from pv_data.source_documents, unnest(attribute_names) as given (attribute)
    group by document_id, attribute
    having bool_and(source_id not in (select source_id from pv_data.corpus_sources))
);

delete from pv_data.source_documents
where source_id not in (select source_id from pv_data.corpus_sources);

delete from corpus_documents
where document_id not in (select document_id from pv_helper.held_documents);

update sources set checksum = 'part of ' || checksum
where checksum not like 'part of %' and source_id in (
    select source_id from pv_data.source_documents
    anti join pv_helper.held_documents using (document_id)
);

delete from pv_data.source_documents
where document_id not in (select document_id from pv_helper.held_documents);

delete from pv_data.corpus_sources
where source_id not in (select source_id from pv_data.source_documents);

delete from sources
where source_id not in (select source_id from pv_data.source_documents);

update documents set source_id = heirs.source_id, document = heirs.document
from (
    select distinct on (document_id) *
    from pv_data.source_documents
    order by document_id asc, is_annotation_kept desc, source_id asc, place asc
) as heirs
where
    documents.document_id = heirs.document_id
    and documents.source_id not in (select source_id from sources);

select document_id from documents
anti join pv_helper.held_documents using (document_id);
