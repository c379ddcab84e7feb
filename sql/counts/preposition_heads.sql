create macro pv_define.preposition_heads(corpus_name) as table
    select
        lemmas.lemma as preposition,
        counts.chunk_heads
    from (
        select
            preposition_id as lemma_id,
            count(*) as chunk_heads
        from pv_helper.corpus_prepositions(corpus_name)
        where not in_adverb_chunk
        group by preposition_id
    ) as counts
    inner join pv_data.lemmas using (lemma_id)
    order by preposition;

create view preposition_heads as
select
    corpus,
    preposition,
    chunk_heads
from pv_cache.preposition_heads
inner join corpora using (cache_key);

comment on view preposition_heads is 'Baldwin''s f(*,P): how often each preposition heads a chunk.';
comment on column preposition_heads.chunk_heads is 'Its uses as the head of a prepositional chunk.';
