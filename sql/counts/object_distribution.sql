-- Baldwin (2005), section 3: the nouns that a preposition governs, after one verb and anywhere.
create macro pv_define.object_distribution(corpus_name) as table
    with counts as materialized (
        select
            case when distance = 0 then verb_id end as verb_id,
            preposition_id,
            object_id,
            count(*) as uses
        from pv_helper.corpus_prepositions(corpus_name)
        where object_kind != 'gerund'
        group by all
    ),

    by_noun as (
        select
            preposition_id,
            object_id,
            sum(uses)::bigint as preposition_uses
        from counts
        group by all
    ),

    by_preposition as (
        select
            preposition_id,
            sum(uses)::bigint as preposition_objects
        from counts
        group by all
    )

    select
        verbs.lemma as verb,
        prepositions.lemma as preposition,
        nouns.lemma as noun,
        counts.uses,
        by_noun.preposition_uses,
        by_preposition.preposition_objects
    from counts
    inner join by_noun using (preposition_id, object_id)
    inner join by_preposition using (preposition_id)
    inner join pv_data.lemmas as verbs on counts.verb_id = verbs.lemma_id
    inner join pv_data.lemmas as prepositions on counts.preposition_id = prepositions.lemma_id
    inner join pv_data.lemmas as nouns on counts.object_id = nouns.lemma_id
    order by verb, preposition, noun;

-- Baldwin (2005), section 3: the two distributions that skew divergence compares. A noun that never
-- follows the pair has no row.
create view object_distribution as
select
    corpus,
    verb,
    preposition,
    noun,
    uses,
    uses / sum(uses) over (partition by corpus, verb, preposition) as p_given_pair,
    preposition_uses / preposition_objects as p_given_preposition
from pv_cache.object_distribution
inner join corpora using (cache_key);

comment on view object_distribution is
'The objects that Baldwin''s (2005) skew compares, for each corpus and adjacent pair.';
comment on column object_distribution.p_given_pair is 'P(N|V,P): its share of the pair''s objects.';
comment on column object_distribution.p_given_preposition is
'P(N|P): its share of all objects of the preposition.';
comment on column object_distribution.noun is 'The lemma of the head of the preposition''s object.';
comment on column object_distribution.uses is 'How often the pair has this object.';
