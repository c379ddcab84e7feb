-- The fields of a File, in pvduck/storage/sources.py.
with corpora_of as (
    select
        source_id,
        list(corpus order by corpus) as corpora
    from pv_data.corpus_sources
    group by source_id
),

contents as (
    select
        source_id,
        bool_and(is_annotation_kept) as is_annotation_kept,
        sum(letters) as letters
    from pv_data.source_documents
    inner join pv_data.document_texts using (document_id)
    group by source_id
)

select
    source_id,
    source,
    location,
    checksum,
    format,
    tagset,
    annotator,
    text_column,
    options,
    corpora,
    is_annotation_kept,
    letters
from sources
inner join corpora_of using (source_id)
inner join contents using (source_id)
order by source_id;
