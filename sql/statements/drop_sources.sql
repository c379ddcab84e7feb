-- inherit_from_sources.sql hands on what is kept here.
create temp table replaced_documents as
select
    successors.checksum,
    documents.document_id,
    documents.document
from documents
inner join (
    select
        unnest($source_ids::integer[]) as source_id,
        unnest($checksums::varchar[]) as checksum
) as successors using (source_id);

create temp table replaced_members as
select * from replaced_documents
inner join corpus_documents using (document_id)
inner join corpora using (corpus);

create temp table replaced_attributes as
select * from replaced_documents
inner join document_attributes using (document_id);

delete from corpus_documents
where corpus = 'all' and document_id in (select document_id from replaced_documents);
