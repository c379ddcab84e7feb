-- Cosines between vectors of positive PMI. The mean cosine to a group of verbs is one dot product
-- with the sum of the group's unit vectors, so no verb is compared with every other.
-- A verb is compared with its simplex, with the verbs that have its particle, and with all simplex
-- verbs as a baseline.
create macro pv_define.context_cosines(corpus_name) as table
    with counts as materialized (select * from pv_helper.context_counts(corpus_name)),

    weights as materialized (
        select
            counts.* exclude (uses),
            ln(counts.uses * by_slot.uses / (by_verb.uses * by_word.uses)) as weight
        from counts
        inner join (select
            slot,
            sum(uses) as uses
        from counts
        group by all) as by_slot using (slot)
        inner join (
            select
                verb_id,
                particle_id,
                slot,
                sum(uses) as uses
            from counts
            group by all
        ) as by_verb using (verb_id, particle_id, slot)
        inner join (
            select
                slot,
                lemma_id,
                sum(uses) as uses
            from counts
            group by all
        ) as by_word using (slot, lemma_id)
        where weight > 0
    ),

    norms as materialized (
        select
            verb_id,
            particle_id,
            sqrt(sum(summable(weight * weight))) as norm,
            -- Verbs with few contexts are compared with their group, but are no part of it.
            (count(*) >= 20)::integer as is_member,
            sum(is_member) over (partition by particle_id) as members
        from weights
        group by verb_id, particle_id
    ),

    vectors as materialized (
        select
            weights.* exclude (weight),
            norms.is_member,
            summable(weights.weight / norms.norm) as weight
        from weights
        inner join norms using (verb_id, particle_id)
    ),

    sums as materialized (
        select
            particle_id,
            slot,
            lemma_id,
            sum(weight) as weight
        from vectors
        where is_member = 1
        group by all
    ),

    products as (
        select
            vectors.verb_id,
            vectors.particle_id,
            sum(summable(vectors.weight * coalesce(simplex.weight, 0))) as with_simplex,
            sum(summable(vectors.weight * coalesce(same.weight, 0))) as with_particle,
            sum(summable(vectors.weight * coalesce(baseline.weight, 0))) as with_baseline
        from vectors
        left join
            (
                select * from vectors
                where particle_id = 0
            ) as simplex
            using (verb_id, slot, lemma_id)
        left join
            sums as same
            on
                vectors.particle_id = same.particle_id
                and vectors.slot = same.slot
                and vectors.lemma_id = same.lemma_id
        left join
            (
                select * from sums
                where particle_id = 0
            ) as baseline
            on vectors.slot = baseline.slot and vectors.lemma_id = baseline.lemma_id
        group by all
    )

    select
        verbs.lemma as verb,
        particles.lemma as particle,
        products.with_simplex as simplex_cosine,
        greatest(products.with_particle - norms.is_member, 0)
        / nullif(norms.members - norms.is_member, 0) as particle_cosine,
        products.with_baseline
        / nullif((
            select max(members) from norms
            where particle_id = 0
        ), 0) as baseline_cosine
    from products
    inner join norms using (verb_id, particle_id)
    inner join pv_data.lemmas as verbs on products.verb_id = verbs.lemma_id
    left join pv_data.lemmas as particles on products.particle_id = particles.lemma_id
    order by verb, particle;
