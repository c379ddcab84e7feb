-- The rows of the chosen documents, and of nothing else.
create temp table shared_document_ids as
select distinct document_id
from corpus_documents
semi join chosen_corpora using (corpus);

-- Some parsers name a document after the full path of its file.
create temp macro without_folder(name) as regexp_replace(
    regexp_replace(name, '^(file:)?(/|~/|[A-Za-z]:[\\/]|\\\\)(.*[\\/])?([^\\/]+\.\w+)$', '\4'),
    '^(file:/*)?(/home/|/Users/|[A-Za-z]:\\Users\\).*[\\/]', ''
);

create temp view shared_documents as
select * replace (without_folder(document) as document)
from documents
semi join shared_document_ids using (document_id)
order by document_id;

create temp view shared_document_attributes as
select * replace (without_folder(value) as value)
from document_attributes
semi join shared_document_ids using (document_id)
order by document_id, attribute;

create temp view shared_corpus_documents as
select
    corpus,
    document_id
from corpus_documents
semi join shared_corpora using (corpus)
semi join shared_document_ids using (document_id)
order by corpus, document_id;

-- A file of which only some documents go in must not pass for the whole file later.
create or replace temp table shared_sources as
with left_out as (
    select source_id from documents
    anti join shared_document_ids using (document_id)
)

select
    * replace (
        null::varchar as location,
        case
            when source_id in (select source_id from left_out) and checksum not like 'part of %'
                then 'part of ' || checksum
            else checksum
        end as checksum
    )
from sources
semi join shared_documents using (source_id)
order by source_id;

create temp view chosen_tokens as
select * from token_codes
semi join shared_document_ids using (document_id);

create temp view shared_token_codes as
select * from chosen_tokens
order by token_id;

create temp view shared_words as
select * from words
semi join (select distinct word_id from chosen_tokens) as used using (word_id)
order by word_id;

create temp view shared_lemmas as
select * from lemmas
semi join shared_words using (lemma_id)
order by lemma_id;

create temp view shared_syntax_codes as
select * from syntax_codes
semi join (select distinct syntax_id from chosen_tokens) as used using (syntax_id)
order by syntax_id;
