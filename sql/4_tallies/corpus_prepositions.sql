create macro corpus_prepositions(corpus_name) as table
    select *
    from preposition_occurrences
    semi join corpus_parts(corpus_name) using (document_id);
