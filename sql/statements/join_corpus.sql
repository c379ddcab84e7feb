insert into corpora
select
    $corpus as corpus,
    'loaded' as kind,
    null as definition,
    0 as counts_id
where $corpus not in (select corpus from corpora);

insert into corpus_documents
select
    $corpus as corpus,
    document_id
from documents
inner join sources using (source_id)
where checksum in (select unnest($checksums::varchar[]))
except
select
    corpus,
    document_id
from corpus_documents
order by document_id;
