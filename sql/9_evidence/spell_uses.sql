-- The sentence of each use in a table or CTE, named as a string, with the columns of entry_uses().
-- The starts and ends count characters from 0, as slices do in Python.
-- The penalty follows the idea of GDEX (Kilgarriff et al. 2008): a good example is a whole, short
-- sentence of common words. It also shows the verb next to its partner, and is no time adjunct.
create macro spell_uses(uses_table) as table
-- Going through one list tells the planner that the rows are few, so that it skips other tokens.
    with few_uses as (
        select
            unnest(
                list(struct_pack(entry, frame, token_id, partner_id, is_direct, object_id)),
                recursive := true
            )
        from query_table(uses_table)
    ),

    located as materialized (
        select
            few_uses.*,
            partner_id - len(string_split(entry, ' ')) + 2 as partner_first,
            document_id,
            sentence_id
        from token_codes
        inner join few_uses using (token_id)
    )

    select
        entry,
        documents.document,
        rtrim(array_to_string(pieces, ''), ' ') as sentence,
        frame,
        characters_in(pieces, token_id - first_id) as verb_start,
        verb_start + length(rtrim(pieces[token_id - first_id + 1], ' ')) as verb_end,
        characters_in(pieces, partner_first - first_id) as partner_start,
        length(rtrim(array_to_string(pieces[:partner_id - first_id + 1], ''), ' ')) as partner_end,
        document_id,
        token_id,
        partner_id,
        difficulty + 0.6 * greatest(0, 9 - len(pieces)) + 0.2 * greatest(0, len(pieces) - 16)
        + 0.5 * greatest(0, abs(partner_first - token_id) - 3)
        + case
            when regexp_matches(sentence, '^["“‘'']? ?\p{Lu}.*[.?!] ?["”’'']?$') then 0 else 4
        end
        + 2 * (length(regexp_replace(sentence, '[^"“”]', '', 'g')) % 2)
        + case when frame like '% P NP' and not is_direct then 2 else 0 end
        + case
            when object_id in (
                select lemma_id from lemmas
                where is_time_word(lemma)
            ) then 2
            else 0
        end
            as penalty
    from located
    inner join spell_sentences((select list(sentence_id) from located)) using (sentence_id)
    inner join documents using (document_id);
