create view attribute_values as
select
    corpus,
    attribute,
    value,
    count(*) as documents,
    sum(tokens)::bigint as tokens
from document_attributes
inner join documents using (document_id)
inner join corpus_documents using (document_id)
group by corpus, attribute, value;

comment on view attribute_values is
'One row per corpus, attribute and value that its documents have.';
comment on column attribute_values.documents is 'How many documents have this value.';
comment on column attribute_values.tokens is 'How many tokens they have.';
comment on column attribute_values.value is 'A value of the attribute, such as fiction.';
