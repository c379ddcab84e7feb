-- The subjects and objects of each verb. A feature is an argument in one relation. Verbs too rare
-- for the thesaurus have no entry_id, but they count towards the totals.
create macro pv_define.argument_counts(corpus_name) as table
    with counts as materialized (
        select
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            relation = 'object' as is_object,
            argument_id,
            count(*) as uses
        from pv_helper.argument_occurrences
        semi join pv_helper.corpus_parts(corpus_name) using (document_id)
        group by all
    ),

    features as (
        select
            totals.*,
            lemmas.lemma as argument,
            row_number() over (order by totals.is_object, lemmas.lemma)::integer as feature_id,
            sum(totals.argument_uses) over (partition by totals.is_object)::double as relation_uses
        from (
            select
                is_object,
                argument_id,
                sum(uses)::bigint as argument_uses
            from counts
            group by all
        ) as totals
        inner join pv_data.lemmas on totals.argument_id = lemmas.lemma_id
    ),

    verbs as (
        select
            totals.*,
            verbs.lemma as verb,
            particles.lemma as particle,
            frequent.entry_id,
            row_number() over (order by verbs.lemma, particles.lemma, totals.is_object) as place
        from (
            select
                verb_id,
                particle_id,
                is_object,
                sum(uses)::double as verb_uses
            from counts
            group by all
        ) as totals
        inner join pv_data.lemmas as verbs on totals.verb_id = verbs.lemma_id
        left join pv_data.lemmas as particles on totals.particle_id = particles.lemma_id
        left join pv_cache.thesaurus_entries as frequent
            on
                frequent.cache_key = counts_of(corpus_name)
                and verbs.lemma = frequent.verb
                and particles.lemma is not distinct from frequent.particle
    )

    select
        verbs.verb,
        verbs.particle,
        case when counts.is_object then 'object' else 'subject' end as relation,
        features.argument,
        counts.uses,
        features.argument_uses,
        lin_weight(counts.uses, verbs.verb_uses, features.argument_uses, features.relation_uses)
            as weight,
        sum(weight) over (partition by counts.verb_id, counts.particle_id) as total_weight,
        verbs.entry_id,
        features.feature_id
    from counts
    inner join verbs using (verb_id, particle_id, is_object)
    inner join features using (is_object, argument_id)
    order by verbs.place, features.feature_id;

create view argument_counts as
select
    corpus,
    verb,
    particle,
    relation,
    argument,
    uses,
    weight,
    log_dice(
        uses, sum(uses) over (partition by corpus, verb, particle, relation), argument_uses
    ) as log_dice
from pv_cache.argument_counts
inner join corpora using (cache_key);

comment on view argument_counts is
'One row per corpus, simplex or phrasal verb, and subject or object.';
comment on column argument_counts.log_dice is 'logDice: 14 if the two only ever occur together.';
comment on column argument_counts.relation is 'subject or object. A passive subject is an object.';
comment on column argument_counts.argument is 'The lemma of the head of the subject or object.';
comment on column argument_counts.weight is
'Lin''s (1998) mutual information of verb and argument, in nats. Null unless it is positive.';
comment on column argument_counts.uses is 'How often the verb has this argument.';
