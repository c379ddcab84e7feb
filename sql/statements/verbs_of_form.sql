select distinct lemmas.lemma
from words
inner join lemmas using (lemma_id)
where words.word_class::varchar like 'verb%' and lower(words.form) = $form
order by lemmas.lemma;
