select
    words.* exclude (lemma_id),
    lemmas.lemma as headword
from pv_data.words
inner join pv_data.lemmas using (lemma_id);
