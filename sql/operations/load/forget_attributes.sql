-- Those that only these files gave, since their new versions give them no more.
delete from document_attributes
where (document_id, attribute) in (
    select (document_id, attribute)
    from pv_data.source_documents, unnest(attribute_names) as given (attribute)
    group by document_id, attribute
    having bool_and(source_id in (select source_id from wanted_sources))
);
