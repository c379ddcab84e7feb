-- The text and penalty of each sentence in a table or CTE with the columns of sentence_tokens().
-- The penalty follows the idea of GDEX (Kilgarriff et al. 2008): a good example is a whole, short
-- sentence of common words. Sentences with the same letters have the same `wording`.
create macro pv_helper.score_sentences(tokens_table) as table
    select
        sentence_id,
        sentence,
        md5_number(regexp_replace(lower(sentence), '[^\pL]+', '', 'g')) as wording,
        difficulty + 0.6 * greatest(0, 9 - tokens) + 0.2 * greatest(0, tokens - 16)
        + case
            when regexp_matches(sentence, '^["“‘'']? ?\p{Lu}.*[.?!] ?["”’'']?$') then 0 else 4
        end
        + 2 * ((length(sentence) - length(translate(sentence, '"“”', ''))) % 2)
            as sentence_penalty
    from query_table(tokens_table)
    where sentence is not null;
