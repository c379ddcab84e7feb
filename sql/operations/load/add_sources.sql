-- Records files and their corpora. The result is the documents that join a corpus.
insert into sources by name select * from new_sources;

insert into pv_data.source_documents by name select * from new_items;

insert into corpora by name
select distinct
    corpus,
    'loaded' as kind,
    0 as cache_key
from new_corpus_sources
anti join corpora using (corpus)
order by corpus;

insert into pv_data.corpus_sources
select * from new_corpus_sources
except
select * from pv_data.corpus_sources;

insert into corpus_documents
select * from new_members
except
select * from corpus_documents
order by all
returning document_id;
