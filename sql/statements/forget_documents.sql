-- Deletes the documents that no file holds, and whatever only they used.
delete from documents
where document_id not in (select document_id from source_documents);

delete from document_texts
where document_id not in (select document_id from documents);

delete from document_attributes
where document_id not in (select document_id from documents);

delete from verb_occurrences
where document_id not in (select document_id from documents);

delete from preposition_occurrences
where document_id not in (select document_id from documents);

delete from token_codes
where document_id not in (select document_id from documents);

delete from words
where word_id not in (select distinct word_id from token_codes);

delete from syntax_codes
where syntax_id not in (select distinct syntax_id from token_codes);

delete from lemmas
where lemma_id not in (select lemma_id from words);
