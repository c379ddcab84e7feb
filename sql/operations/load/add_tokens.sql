insert into pv_data.lemmas
select
    (select coalesce(max(lemma_id), 0) from pv_data.lemmas
    )
    + row_number() over (order by headword) as lemma_id,
    headword
from (select distinct headword from new_words)
anti join pv_data.lemmas on headword = lemmas.lemma;

insert into pv_data.words
select
    new_words.word_id + $first_word as word_id,
    new_words.form,
    new_words.tag,
    new_words.upos,
    new_words.lemma,
    lemmas.lemma_id,
    new_words.word_class
from new_words
inner join pv_data.lemmas on new_words.headword = lemmas.lemma
order by word_id;

insert into pv_data.syntax_codes by name
select * replace (syntax_id + $first_syntax as syntax_id) from new_syntax;

insert into pv_data.token_codes
select
    token_id,
    document as document_id,
    sentence_id,
    chunk_id,
    word_id + $first_word as word_id,
    syntax_id + $first_syntax as syntax_id,
    letter_id
from new_tokens;
