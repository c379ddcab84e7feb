delete from document_attributes using new_attributes
where
    document_attributes.document_id = new_attributes.document_id
    and document_attributes.attribute = new_attributes.attribute;

insert into document_attributes by name select * from new_attributes;
