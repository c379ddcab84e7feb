-- Baldwin (2005), section 3: f(V,P,i) pairs a preposition with the nearest verb to its left, with i
-- chunks between them. The cache has a column for each distance.
create macro pv_define.distance_counts(corpus_name) as table
    with counts as (
        select
            verb_id,
            preposition_id,
            count(*) filter (where distance = 0 and not in_adverb_chunk) as distance_0,
            count(*) filter (where distance = 1) as distance_1,
            count(*) filter (where distance = 2) as distance_2,
            count(*) filter (where distance = 3) as distance_3,
            count(*) filter (where distance = 4) as distance_4
        from pv_helper.corpus_prepositions(corpus_name)
        where verb_id is not null
        group by verb_id, preposition_id
    )

    select
        verbs.lemma as verb,
        prepositions.lemma as preposition,
        counts.* exclude (verb_id, preposition_id)
    from counts
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join pv_data.lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    order by verb, preposition;

create view distance_counts as
select *
from (
    select
        corpus,
        verb,
        preposition,
        unnest([0, 1, 2, 3, 4]) as distance,
        unnest([distance_0, distance_1, distance_2, distance_3, distance_4]) as frequency
    from pv_cache.distance_counts
    inner join corpora using (cache_key)
)
where frequency > 0;

comment on view distance_counts is
'Baldwin''s (2005) f(V,P,i): how often a preposition is at each distance from the nearest verb.';
comment on column distance_counts.distance is 'Chunks between verb and preposition: 0 to 4.';
comment on column distance_counts.frequency is 'Baldwin''s count of the pair at this distance.';

-- A row for each pair in a table and each distance, also where the count is 0.
create macro pv_helper.distances_of(candidates) as table
    select
        corpus,
        verb,
        preposition,
        distance,
        coalesce(distance_counts.frequency, 0) as frequency
    from query_table(candidates)
    cross join (select unnest([0, 1, 2, 3, 4]) as distance)
    left join distance_counts using (corpus, verb, preposition, distance);
