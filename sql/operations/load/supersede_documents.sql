-- Each new_id takes the place of its old_id: as another annotation of it, or as one of its parts.
insert into pv_data.source_documents by name
select * exclude (old_id, new_id) replace (new_id as document_id, false as is_annotation_kept)
from pv_data.source_documents
inner join superseded on document_id = old_id;

insert into corpus_documents
select
    corpus,
    new_id
from corpus_documents
inner join superseded on document_id = old_id
except
select * from corpus_documents;

delete from pv_data.source_documents
where document_id in (select old_id from superseded);

delete from corpus_documents
where corpus != 'all' and document_id in (select old_id from superseded);
