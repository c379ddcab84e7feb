delete from corpus_documents
where corpus in (select unnest($corpora::varchar[]));

delete from pv_data.corpus_sources
where corpus in (select unnest($corpora::varchar[]));

delete from pv_data.metadata_files
where corpus in (select unnest($corpora::varchar[]));

delete from corpora
where corpus in (select unnest($corpora::varchar[]));
