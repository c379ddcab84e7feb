create view chunks as
select
    token_codes.chunk_id,
    token_codes.document_id,
    token_codes.sentence_id,
    syntax_codes.chunk_type,
    max(case when syntax_codes.is_head then lemmas.lemma end) as head,
    string_agg(words.form, ' ' order by token_codes.token_id) as text
from pv_data.token_codes
inner join pv_data.words using (word_id)
inner join pv_data.syntax_codes using (syntax_id)
inner join pv_data.lemmas using (lemma_id)
semi join documents using (document_id)
group by all;

comment on view chunks is 'One row per chunk. A complex preposition is one chunk.';
comment on column chunks.head is 'The lemma of its head.';
comment on column chunks.text is 'Its words.';
