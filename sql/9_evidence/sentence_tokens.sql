-- The tokens of a list of sentences, each with the space after it, and how hard it is to read.
create macro sentence_tokens(sentence_ids) as table
    with codes as materialized (
        select
            token_id,
            sentence_id,
            word_id,
            syntax_id
        from token_codes
        where sentence_id in (select unnest(sentence_ids))
    )

    select
        sentence_id,
        token_id,
        words.form || case when space_after then ' ' else '' end as piece,
        case
            when words.word_class = 'gap' then 5
            when words.form in ('.', '?', '!') then 0
            when words.word_class = 'punctuation' then 0.4
            when words.word_class in ('name', 'number') then 0.7
            when words.lemma_id not in (select lemma_id from common_lemmas) then 1
            else 0
        end::decimal(2, 1) as difficulty
    from codes
    inner join words using (word_id)
    inner join syntax_codes using (syntax_id);
