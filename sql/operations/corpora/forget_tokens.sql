-- Deletes the tokens of the documents with ids below $before that are gone, and whatever only they
-- used.
delete from pv_cache.verb_occurrences
where document_id < $before and document_id not in (select document_id from documents);

delete from pv_cache.preposition_occurrences
where document_id < $before and document_id not in (select document_id from documents);

delete from pv_data.token_codes
where document_id < $before and document_id not in (select document_id from documents);

delete from pv_data.words
where word_id not in (select distinct word_id from pv_data.token_codes);

delete from pv_data.syntax_codes
where syntax_id not in (select distinct syntax_id from pv_data.token_codes);

delete from pv_data.lemmas
where lemma_id not in (select lemma_id from pv_data.words);
