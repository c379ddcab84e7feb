-- Files of which their_sources has another version: at the same path, or under the same name in
-- the same corpus.
with ours as (
    select distinct
        sources.*,
        corpus
    from sources
    inner join documents using (source_id)
    inner join corpus_documents using (document_id)
    where
        replace(checksum, 'part of ', '')
        not in (select replace(checksum, 'part of ', '') from their_sources)
),

theirs as (
    select * from their_sources
    where
        replace(checksum, 'part of ', '')
        not in (select replace(checksum, 'part of ', '') from sources)
)

select
    ours.source_id,
    ours.source,
    theirs.checksum
from ours
inner join theirs using (corpus, source)
where theirs.kind = 'loaded'
union
select
    ours.source_id,
    ours.source,
    theirs.checksum
from ours
inner join theirs using (location)
where location != ''
order by all;
