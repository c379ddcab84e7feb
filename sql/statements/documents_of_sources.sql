select
    documents.document_id,
    documents.document,
    sources.source,
    documents.tokens
from documents
inner join sources using (source_id)
where sources.checksum in (select unnest($checksums::varchar[]));
