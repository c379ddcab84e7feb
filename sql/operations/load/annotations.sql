-- Two documents with one digest have the same tokens, tags, lemmas, chunks and parse.
with chosen as (
    select
        documents.document_id,
        documents.document,
        documents.source,
        documents.first_token,
        token_codes.sentence_id as first_sentence,
        token_codes.chunk_id as first_chunk
    from pv_data.token_codes
    inner join (
        select * from documents
        left join sources using (source_id)
        semi join wanted_documents using (document_id)
    ) as documents on token_codes.token_id = documents.first_token
)

select
    document_id,
    any_value(document) as document,
    any_value(source) as source,
    bool_or(head_offset != 0) as is_parsed,
    sum(hash(
        hash(token_id - first_token, sentence_id - first_sentence, chunk_id - first_chunk),
        word, syntax
    )) as digest
from pv_data.token_codes
inner join chosen using (document_id)
inner join (
    select
        word_id,
        hash(form, tag, upos, lemma) as word
    from pv_data.words
) as word_digests using (word_id)
inner join (
    select
        syntax_id,
        head_offset,
        hash(relation, head_offset, chunk_type, space_after) as syntax
    from pv_data.syntax_codes
) as syntax_digests using (syntax_id)
group by document_id
order by document_id;
