select
    words.* exclude (lemma_id),
    lemmas.lemma as headword
from words
inner join lemmas using (lemma_id)
where word_id in (
    select word_id from token_codes
    semi join chosen_documents using (document_id)
);
