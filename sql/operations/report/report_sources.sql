-- Without their locations: a report is for other people. A model may have been given as a folder.
-- $sources lists those of one corpus; null takes all.
select
    source,
    format,
    tagset,
    regexp_extract(annotator, '[^/\\]*$') as annotator,
    checksum
from sources
where $sources::integer[] is null or source_id in (select unnest($sources::integer[]))
order by source, checksum;
