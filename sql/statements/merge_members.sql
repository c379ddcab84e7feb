-- Where both sides give a document the same attribute, this side's value stays.
insert into document_attributes
select
    ids.document_id,
    attribute,
    value
from their_attributes
inner join ids on their_attributes.document_id = ids.their_id
where (ids.document_id, attribute) not in (select (document_id, attribute) from document_attributes)
order by ids.document_id, attribute;

insert into corpora
select distinct
    corpus,
    kind,
    definition,
    0 as counts_id
from their_members
anti join corpora using (corpus)
order by corpus;

create or replace temp table joining as
select * from (
    select
        corpus,
        ids.document_id,
        is_new
    from their_members
    inner join ids on their_members.document_id = ids.their_id
) as members
anti join corpus_documents using (corpus, document_id);

insert into corpus_documents
select
    corpus,
    document_id
from joining
order by corpus, document_id;

select count(distinct document_id) from joining
where not is_new;
