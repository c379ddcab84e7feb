-- Without their locations: a report is for other people. A model may have been given as a folder.
select
    source,
    format,
    tagset,
    regexp_extract(annotator, '[^/\\]*$') as annotator,
    checksum
from sources
order by source, checksum;
