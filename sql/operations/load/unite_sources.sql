-- A file that came in a snapshot has no location, and may be here already, whole or in part.
create temp table united as
select
    source_id as old_id,
    first(source_id) over (
        partition by source, replace(checksum, 'part of ', ''), text_column
        order by location is null, checksum like 'part of %', source_id
    ) as new_id
from sources
qualify old_id != new_id and coalesce(location, '') = '';

insert into pv_data.corpus_sources
select
    corpus,
    new_id
from pv_data.corpus_sources
inner join united on source_id = old_id
except
select * from pv_data.corpus_sources;

insert into pv_data.source_documents by name
select distinct on (new_id, document_id) * exclude (old_id, new_id) replace (new_id as source_id)
from pv_data.source_documents
inner join united on source_id = old_id
where (new_id, document_id) not in (select (source_id, document_id) from pv_data.source_documents);

delete from pv_data.corpus_sources
where source_id in (select old_id from united);

drop table united;
