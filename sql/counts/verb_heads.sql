create view verb_heads as
select
    corpus,
    verb,
    sum(chunk_heads)::bigint as chunk_heads
from verb_counts
group by corpus, verb;

comment on view verb_heads is
'Baldwin''s f(V,*): how often each verb heads a verb chunk, with or without a particle.';
