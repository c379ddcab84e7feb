-- How far a phrasal verb means what its verb and particle do: a linear function of evidence from the
-- corpus alone. Frequent verbs are a little like everything, so cosines are set against a baseline.
create view transparency as
with verbs as not materialized (
    select
        corpora.corpus,
        counts.*,
        contexts.simplex_cosine,
        contexts.particle_cosine,
        contexts.baseline_cosine,
        shrunk_share(counts.transitive, counts.uses, 0.5, 2) as transitivity
    from stored_verbs as counts
    inner join corpora using (counts_id)
    left join stored_contexts as contexts
        on counts.counts_id = contexts.counts_id and counts.verb = contexts.verb
        and counts.particle is not distinct from contexts.particle
),

phrasals as (
    select
        *,
        sum(uses) over (partition by corpus, verb) as phrasal_uses
    from verbs
    where particle is not null
),

ingredients as (
    select
        corpus,
        verb,
        phrasals.particle,
        phrasals.uses,
        phrasals.uses / (phrasals.uses + 20) as evidence,
        evidence * coalesce(ln(
            (phrasals.simplex_cosine + 0.01)
            / (sqrt(phrasals.baseline_cosine * simplex.baseline_cosine) + 0.01)
        ), 0) as like_simplex,
        evidence * coalesce(
            ln((phrasals.particle_cosine + 0.002) / (phrasals.baseline_cosine + 0.002)), 0
        ) as like_particle,
        shrunk_share(phrasals.adverbial, phrasals.uses, 0.2, 5) as adverbial,
        shrunk_share(phrasals.directional, phrasals.uses, 0.1, 5) as directional,
        coalesce(shrunk_share(simplex.directional, simplex.uses, 0.05, 5), 0.05) as motion,
        abs(phrasals.transitivity - coalesce(simplex.transitivity, 0.5)) as valency_change,
        shrunk_share(phrasals.passive, phrasals.uses, 0.1, 5) as passives,
        phrasals.phrasal_uses / (phrasals.phrasal_uses + coalesce(simplex.uses, 0)) as bound
    from phrasals
    left join (select * from verbs where particle is null) as simplex using (corpus, verb)
    where phrasals.uses >= default_min_frequency()
)

select
    *,
    least(10, greatest(0, list_dot_product(
        transparency_weights(),
        transparency_terms(
            like_simplex, like_particle, adverbial, directional, motion, valency_change, passives, bound
        )
    ))) as transparency
from ingredients;

comment on view transparency is 'One row per corpus and phrasal verb of three uses or more.';
comment on column transparency.transparency is 'From 0, an idiom, to 10, fully compositional.';
comment on column transparency.evidence is 'How much stands behind the score: 0.5 at 20 uses, up to 1.';
comment on column transparency.like_simplex is
'How much more its contexts resemble those of the verb alone than any verb''s, times evidence.';
comment on column transparency.like_particle is 'The same for the other verbs with its particle.';
comment on column transparency.adverbial is 'The share of uses whose particle is labelled an adverb.';
comment on column transparency.motion is 'The share of the simplex''s uses with a directional phrase.';
comment on column transparency.valency_change is
'How far the particle changes the share of uses that are transitive.';
comment on column transparency.bound is 'The share of the verb''s uses that have any particle.';
comment on column transparency.passives is 'The share of its uses that are passive.';
comment on column transparency.directional is 'The share of its uses with a directional phrase.';
