-- Baldwin (2005), section 3: the object of a prepositional verb can be moved away,
-- which leaves the preposition at the end of its clause ("the book Kim referred to.").
create macro pv_define.stranded_counts(corpus_name) as table
    with counts as (
        select
            verb_id,
            preposition_id,
            count(*) filter (where ends_clause) as stranded,
            count(*) filter (where not in_adverb_chunk) as adjacent
        from pv_helper.corpus_prepositions(corpus_name)
        where distance = 0
        group by verb_id, preposition_id
    )

    select
        verbs.lemma as verb,
        prepositions.lemma as preposition,
        counts.stranded,
        counts.adjacent
    from counts
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join pv_data.lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    order by verb, preposition;

create view stranded_counts as
select
    corpora.corpus,
    stranded_counts.* exclude (cache_key)
from pv_cache.stranded_counts
inner join corpora using (cache_key);

comment on view stranded_counts is
'Baldwin''s (2005) test for stranding, for each corpus and adjacent verb-preposition pair.';
comment on column stranded_counts.adjacent is
'Baldwin''s count of the preposition right after the verb chunk.';
comment on column stranded_counts.stranded is
'Baldwin''s count of the adjacent pair right before one of . , ; : ! ?';
