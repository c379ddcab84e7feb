select distinct lemmas.lemma
from pv_data.words
inner join pv_data.lemmas using (lemma_id)
where words.word_class::varchar like 'verb%' and lower(words.form) = $form
order by lemmas.lemma;
