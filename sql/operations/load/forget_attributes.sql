-- Those that these files gave, since their new versions give them afresh.
delete from document_attributes
where (document_id, attribute) in (
    select (document_id, attribute) from (
        select
            document_id,
            unnest(attribute_names) as attribute
        from pv_data.source_documents
        semi join wanted_sources using (source_id)
    )
);
