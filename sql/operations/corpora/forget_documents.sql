-- Deletes the documents that no file holds, and whatever only they used.
delete from documents
where document_id not in (select document_id from pv_data.source_documents);

delete from pv_data.document_texts
where document_id not in (select document_id from documents);

delete from document_attributes
where document_id not in (select document_id from documents);

delete from pv_cache.verb_occurrences
where document_id not in (select document_id from documents);

delete from pv_cache.preposition_occurrences
where document_id not in (select document_id from documents);

delete from pv_data.token_codes
where document_id not in (select document_id from documents);

delete from pv_data.words
where word_id not in (select distinct word_id from pv_data.token_codes);

delete from pv_data.syntax_codes
where syntax_id not in (select distinct syntax_id from pv_data.token_codes);

delete from pv_data.lemmas
where lemma_id not in (select lemma_id from pv_data.words);
