create macro pv_define.corpus_sizes(corpus_name) as table
    select
        count(*) as documents,
        coalesce(sum(sentences), 0)::bigint as sentences,
        coalesce(sum(tokens), 0)::bigint as tokens,
        coalesce(sum(chunks), 0)::bigint as chunks,
        coalesce(sum(ceil(tokens / part_size)), 0)::bigint as parts,
        case when bool_or(is_segmented) then 'segment' else 'document' end as part_unit
    from pv_helper.corpus_parts(corpus_name);

create view corpus_sizes as
select
    corpus,
    documents,
    sentences,
    tokens,
    chunks,
    parts,
    part_unit,
    kind
from corpora
inner join pv_cache.corpus_sizes using (cache_key)
order by corpus = 'all', corpus;

comment on view corpus_sizes is 'One row per corpus.';
comment on column corpus_sizes.documents is 'The number of documents.';
comment on column corpus_sizes.sentences is 'The number of sentences.';
comment on column corpus_sizes.tokens is 'The number of tokens, punctuation included.';
comment on column corpus_sizes.chunks is 'The number of chunks. A token outside any counts as one.';
comment on column corpus_sizes.parts is
'The number of documents or segments, out of which range is counted.';
comment on column corpus_sizes.part_unit is
'What a part is: a document or, under 20 documents, a segment of up to 2,000 tokens.';
