select distinct
    lemmas.lemma,
    lower(words.form) as form
from pv_data.words
inner join pv_data.lemmas using (lemma_id)
where words.word_class::varchar like 'verb%' and lemmas.lemma in (select unnest($verbs::varchar[]));
