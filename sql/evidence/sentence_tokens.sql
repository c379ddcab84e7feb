-- The tokens of a list of sentences, with their starts and ends. These count characters from 0, as
-- slices do in Python. A sentence's first token has its text. A window puts that together, as it
-- can go to disk, which an ordered aggregate cannot.
create macro pv_helper.sentence_tokens(sentence_ids) as table
    with codes as materialized (
        select
            token_id,
            sentence_id,
            letter_id,
            word_id,
            syntax_id
        from pv_data.token_codes
        where sentence_id in (select unnest(sentence_ids))
    ),

    pieces as (
        select
            sentence_id,
            token_id,
            letter_id,
            words.form || case when space_after then ' ' else '' end as piece,
            case
                when words.form in ('.', '?', '!') then 0
                when words.word_class = 'punctuation' then 0.4
                when words.word_class in ('name', 'number') then 0.7
                when words.lemma_id not in (select lemma_id from pv_helper.common_lemmas) then 1
                else 0
            end::decimal(2, 1) as word_difficulty
        from codes
        inner join pv_data.words using (word_id)
        inner join pv_data.syntax_codes using (syntax_id)
    )

    select
        sentence_id,
        token_id as place_id,
        letter_id,
        (sum(length(piece)) over so_far - length(piece))::bigint as place_start,
        place_start + length(rtrim(piece, ' ')) as place_end,
        case
            when row_number() over so_far = 1 then rtrim(string_agg(piece, '') over whole, ' ')
        end as sentence,
        sum(word_difficulty) over whole as difficulty,
        count(*) over whole as tokens
    from pieces
    window
        so_far as (partition by sentence_id order by token_id rows unbounded preceding),
        whole as (
            partition by sentence_id order by token_id
            rows between unbounded preceding and unbounded following
        );
