-- A span of the tokens of format 1, as a reader gives them. Only some formats bring their own
-- chunks.
select
    token_id,
    document_id,
    sentence_id,
    token_id - min(token_id) over (partition by sentence_id) + 1 as place,
    place = 1 as starts_sentence,
    form,
    -- Format 1 kept the particle's tag on the "out" of the BNC's multiword preposition "out of".
    case
        when
            format = 'bnc' and tag = 'AVP' and chunk_type = 'PP'
            and chunk_id = lead(chunk_id) over (order by token_id)
            then 'PRP'
        else tag
    end as tag,
    upos,
    lemma,
    case
        when format not in ('chunked', 'vertical', 'frame') then null
        when chunk_type = 'O' then 'O'
        when chunk_id = lag(chunk_id) over (order by token_id) then 'I-' || chunk_type
        else 'B-' || chunk_type
    end as chunk,
    (case when head_offset = 0 then 0 else place + head_offset end)::integer as head,
    relation,
    space_after,
    tagset
from token_codes
inner join words using (word_id)
inner join syntax_codes using (syntax_id)
inner join documents using (document_id)
inner join sources using (source_id)
where token_id between $first and $last
order by token_id;
