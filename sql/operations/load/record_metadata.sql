-- What the table says is the user's own, and outlives a file that had another value for it.
update pv_data.source_documents
set attribute_names = list_filter(attribute_names, lambda one: not list_contains(given, one))
from (
    select
        document_id,
        list(attribute) as given
    from new_attributes
    group by document_id
) as described
where
    source_documents.document_id = described.document_id
    and list_has_any(attribute_names, given);

insert into pv_data.metadata_files
select
    $location,
    unnest($corpora::varchar[]) as corpus
except
select * from pv_data.metadata_files;
