-- Baldwin (2005), section 3: the joint count is of strictly adjacent chunks. The marginals count
-- every verb chunk and every prepositional chunk with that head, and N is the number of chunks.
create view contingency as
select
    corpus,
    verb,
    preposition,
    pairs.distance_0 as o11,
    verb_heads.chunk_heads - o11 as o12,
    prepositions.chunk_heads - o11 as o21,
    totals.chunks - o11 - o12 - o21 as o22
from stored_pairs as pairs
inner join corpora using (counts_id)
inner join stored_totals as totals using (counts_id)
inner join stored_prepositions as prepositions using (counts_id, preposition)
inner join verb_heads using (corpus, verb)
where pairs.distance_0 > 0;

comment on view contingency is
'The 2x2 table of each adjacent verb-preposition pair in each corpus.';
comment on column contingency.o11 is 'The verb right before the preposition.';
comment on column contingency.o12 is 'The verb, not followed by the preposition.';
comment on column contingency.o21 is 'The preposition, not after the verb.';
comment on column contingency.o22 is 'All other chunks.';
