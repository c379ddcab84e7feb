create table stored_totals (
    counts_id integer,
    documents bigint,
    sentences bigint,
    tokens bigint,
    chunks bigint,
    parts bigint,
    part_unit varchar
);

comment on table stored_totals is 'The size of each corpus, from tally_totals().';
comment on column stored_totals.documents is 'The number of documents.';
comment on column stored_totals.sentences is 'The number of sentences.';
comment on column stored_totals.tokens is 'The number of tokens, punctuation included.';
comment on column stored_totals.chunks is
'The number of chunks. A token outside any counts as one.';
comment on column stored_totals.parts is 'The number of parts that range is counted in.';
comment on column stored_totals.part_unit is
'What a part is: a document or, in a corpus of few documents, a segment.';
