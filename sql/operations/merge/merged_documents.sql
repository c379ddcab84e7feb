select
    document_id,
    list(attribute order by attribute) filter (where attribute is not null) as attributes,
    list(value order by attribute) filter (where attribute is not null) as attribute_values
from documents
left join document_attributes using (document_id)
group by document_id, first_token
order by first_token;
