-- Parts of one file become one source. It is whole once $whole has its checksum.
update sources set checksum = replace(checksum, 'part of ', '')
where replace(checksum, 'part of ', '') in (select unnest($whole::varchar[]));

update documents set source_id = firsts.first_id
from (
    select
        source_id,
        min(source_id) over (partition by checksum) as first_id
    from sources
) as firsts
where documents.source_id = firsts.source_id and firsts.first_id != firsts.source_id;

delete from sources
where source_id not in (select source_id from documents);
