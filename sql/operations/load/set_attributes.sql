delete from document_attributes
where $overwrite and (document_id, attribute) in (
    select (document_id, attribute) from new_attributes
);

insert into document_attributes by name
select * from new_attributes
anti join document_attributes using (document_id, attribute);
