create temp table successors as
select
    sources.checksum,
    documents.document_id,
    documents.document
from documents
inner join sources using (source_id);

insert into corpus_documents
select
    members.corpus,
    successors.document_id
from replaced_members as members
inner join successors using (checksum, document)
union
select
    members.corpus,
    successors.document_id
from (select distinct
    corpus,
    checksum
from replaced_members
where kind = 'loaded') as members
inner join successors using (checksum)
except
select * from corpus_documents;

insert into document_attributes
select distinct on (successors.document_id, attributes.attribute)
    successors.document_id,
    attributes.attribute,
    attributes.value
from replaced_attributes as attributes
inner join successors using (checksum, document)
anti join document_attributes as own
    on successors.document_id = own.document_id and attributes.attribute = own.attribute;

drop table successors;

drop table replaced_documents;

drop table replaced_members;

drop table replaced_attributes;
