create macro corpus_verbs(corpus_name) as table
    select *
    from verb_occurrences
    semi join corpus_parts(corpus_name) using (document_id);
