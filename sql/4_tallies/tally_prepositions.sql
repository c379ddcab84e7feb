create macro tally_prepositions(corpus_name) as table
    select
        lemmas.lemma as preposition,
        counts.chunk_heads
    from (
        select
            preposition_id as lemma_id,
            count(*) as chunk_heads
        from corpus_prepositions(corpus_name)
        where not in_adverb_chunk
        group by preposition_id
    ) as counts
    inner join lemmas using (lemma_id)
    order by preposition;
