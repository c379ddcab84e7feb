create macro pv_helper.token_span(first_id, last_id) as table
    select
        token_codes.*,
        syntax_codes.* exclude (syntax_id, relation),
        words.lemma_id,
        words.word_class
    from pv_data.token_codes
    inner join pv_data.syntax_codes using (syntax_id)
    inner join pv_data.words using (word_id)
    where token_codes.token_id between first_id and last_id;
