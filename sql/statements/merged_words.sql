select
    words.* exclude (lemma_id),
    lemmas.lemma as headword
from words
inner join lemmas using (lemma_id);
