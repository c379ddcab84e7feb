-- An heir gets the attributes that it lacks.
insert into document_attributes
select distinct on (new_id, attribute)
    new_id,
    attribute,
    value
from document_attributes
inner join heirs on document_id = old_id
where (new_id, attribute) not in (select (document_id, attribute) from document_attributes)
order by new_id, attribute, old_id;
