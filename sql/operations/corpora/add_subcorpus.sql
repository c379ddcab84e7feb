insert into corpora values ($corpus, 'subcorpus', $definition, 0);

insert into corpus_documents select
    $corpus as corpus,
    unnest($documents::integer[]) as document_id;
