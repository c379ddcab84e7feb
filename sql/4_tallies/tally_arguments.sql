-- Lin (1998): I(w,r,a) = ln(|w,r,a| |*,r,*| / (|w,r,*| |*,r,a|)), kept where it is positive.
-- Verbs too rare for the thesaurus have no entry_id, but they count towards the totals.
-- Weights are rounded 16 times finer than usual, which still adds up exactly below 131,072.
create macro tally_arguments(corpus_name) as table
    with counts as materialized (
        select
            verb_id,
            coalesce(particle_id, 0) as particle_id,
            relation = 'object' as is_object,
            argument_id,
            count(*) as uses
        from argument_occurrences
        semi join corpus_parts(corpus_name) using (document_id)
        group by all
    ),

    features as (
        select
            totals.*,
            lemmas.lemma as argument,
            row_number() over (order by totals.is_object, lemmas.lemma) as feature_id,
            sum(totals.argument_uses) over (partition by totals.is_object)::double as relation_uses
        from (
            select
                is_object,
                argument_id,
                sum(uses)::bigint as argument_uses
            from counts
            group by all
        ) as totals
        inner join lemmas on totals.argument_id = lemmas.lemma_id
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
        inner join lemmas as verbs on totals.verb_id = verbs.lemma_id
        left join lemmas as particles on totals.particle_id = particles.lemma_id
        left join stored_entries as frequent
            on
                frequent.counts_id = counts_of(corpus_name)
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
        nullif(
            greatest(summable(16 * ln(
                counts.uses * features.relation_uses / (verbs.verb_uses * features.argument_uses)
            )) / 16, 0), 0
        ) as weight,
        sum(weight) over (partition by counts.verb_id, counts.particle_id) as total_weight,
        verbs.entry_id,
        features.feature_id
    from counts
    inner join verbs using (verb_id, particle_id, is_object)
    inner join features using (is_object, argument_id)
    order by verbs.place, features.feature_id;
