-- Baldwin (2005), section 3: the joint count is of strictly adjacent chunks. The marginals count
-- every verb chunk and every prepositional chunk with that head, and N is the number of chunks.
create view contingency as
select
    corpus,
    verb,
    preposition,
    adjacent as o11,
    verb_heads.chunk_heads - o11 as o12,
    preposition_heads.chunk_heads - o11 as o21,
    corpus_sizes.chunks - o11 - o12 - o21 as o22
from stranded_counts
inner join verb_heads using (corpus, verb)
inner join preposition_heads using (corpus, preposition)
inner join corpus_sizes using (corpus)
where adjacent > 0;

comment on view contingency is
'Baldwin''s (2005) 2x2 table of chunks, for each corpus and adjacent verb-preposition pair.';
comment on column contingency.o11 is 'The verb right before the preposition.';
comment on column contingency.o12 is 'The verb, not followed by the preposition.';
comment on column contingency.o21 is 'The preposition, not after the verb.';
comment on column contingency.o22 is 'All other chunks.';

-- The joint count, marginals and total of each pair in a table, also of one that never occurs.
create macro pv_helper.contingency_of(candidates) as table
    select
        corpus,
        verb,
        preposition,
        coalesce(contingency.o11, 0) as o11,
        coalesce(contingency.o11 + contingency.o12, verb_heads.chunk_heads, 0) as r1,
        coalesce(contingency.o11 + contingency.o21, preposition_heads.chunk_heads, 0) as c1,
        corpus_sizes.chunks as n
    from query_table(candidates)
    left join contingency using (corpus, verb, preposition)
    left join verb_heads using (corpus, verb)
    left join preposition_heads using (corpus, preposition)
    inner join corpus_sizes using (corpus);
