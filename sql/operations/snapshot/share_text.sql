-- The rows of the chosen documents, and of nothing else. A text that other corpora have too goes by
-- the file and the name that it has in a chosen one. short_names has the names without paths.
create temp table shared_document_ids as
select distinct document_id
from corpus_documents
semi join chosen_corpora using (corpus);

create temp table shared_corpus_sources as
select * from pv_data.corpus_sources
where corpus in (select corpus from chosen_corpora) or 'all' in (select corpus from chosen_corpora)
union
select
    corpus,
    source_id
from corpus_documents
inner join documents using (document_id)
inner join shared_corpora using (corpus)
where kind = 'loaded' and corpus not in (select corpus from pv_data.corpus_sources)
order by all;

create temp table shown_names as
select * from short_names;

create temp macro shown(given) as coalesce(
    (
        select short_name from shown_names
        where full_name = given
    ), given
);

create temp table shared_source_documents as
select source_documents.* replace (shown(document) as document)
from pv_data.source_documents
semi join shared_corpus_sources using (source_id)
semi join shared_document_ids using (document_id)
order by source_id, place;

create temp view shared_documents as
select documents.* replace (holders.source_id as source_id, holders.document as document)
from documents
inner join shared_source_documents as holders using (document_id)
qualify
    row_number() over (
        partition by document_id
        order by holders.source_id != documents.source_id, holders.source_id, holders.place
    ) = 1
order by document_id;

-- Not those that only the files of other corpora gave to a shared text.
create temp view shared_document_attributes as
with foreign_attributes as (
    select
        document_id,
        unnest(attribute_names) as attribute
    from pv_data.source_documents
    except
    select
        document_id,
        unnest(attribute_names) as attribute
    from shared_source_documents
)

select
    document_id,
    attribute,
    shown(value) as value
from document_attributes
semi join shared_document_ids using (document_id)
anti join foreign_attributes using (document_id, attribute)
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
    select source_id from pv_data.source_documents
    anti join shared_document_ids using (document_id)
)

select
    sources.* replace (
        shown(source) as source,
        case
            when source_id in (select source_id from left_out) and checksum not like 'part of %'
                then 'part of ' || checksum
            else checksum
        end as checksum
    )
from sources
semi join shared_source_documents using (source_id)
order by source_id;

create temp view shared_document_texts as
select * from pv_data.document_texts
semi join shared_document_ids using (document_id)
order by document_id;

create temp view shared_next_ids as
select * from pv_data.next_ids;

create temp view shared_metadata_files as
select
    null as location,
    null as corpus
where false;

create temp view chosen_tokens as
select * from pv_data.token_codes
semi join shared_document_ids using (document_id);

-- A table, as words and lemmas both read it. A snapshot without text copies neither.
create temp table chosen_words as
select distinct word_id from chosen_tokens
where $has_text;

create temp view shared_words as
select * from pv_data.words
semi join chosen_words using (word_id)
order by word_id;

create temp view shared_lemmas as
select * from pv_data.lemmas
semi join shared_words using (lemma_id)
order by lemma_id;

create temp view shared_syntax_codes as
select * from pv_data.syntax_codes
semi join (select distinct syntax_id from chosen_tokens) as used using (syntax_id)
order by syntax_id;

create temp view shared_use_vectors as
select * from pv_helper.places_of('pv_data.use_vectors')
semi join shared_document_ids using (document_id)
order by document_id, use_id;

create temp view shared_sampled_uses as
select * from pv_helper.places_of('pv_data.sampled_uses')
semi join shared_document_ids using (document_id)
order by entry, use_id;

create temp view shared_codes as
select distinct
    use_id,
    code,
    value
from pv_helper.places_of('pv_data.codes')
semi join shared_document_ids using (document_id)
order by code, use_id;

create temp view shared_encoder as
select * from pv_data.encoder;
