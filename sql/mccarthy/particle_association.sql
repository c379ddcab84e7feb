-- McCarthy, Keller and Carroll (2003), section 5.2: verb by particle, over all uses of verbs.
create view particle_association as
with by_verb as (
    select
        corpus,
        verb,
        sum(uses) as r1,
        sum(case when particle is null then uses else 0 end)::bigint as simplex_frequency
    from verb_counts
    group by corpus, verb
),

by_particle as (
    select
        corpus,
        particle,
        sum(uses) as c1,
        sum(c1) over (partition by corpus) as n
    from verb_counts
    group by corpus, particle
)

select
    corpus,
    verb,
    particle,
    chi2(uses, r1, c1, n) as chi2,
    llr(uses, r1, c1, n) as llr,
    pmi(uses, r1, c1, n) as pmi,
    uses as phrasal_frequency,
    simplex_frequency
from verb_counts
inner join by_verb using (corpus, verb)
inner join by_particle using (corpus, particle);

comment on view particle_association is
'How strongly each verb and particle go together in each corpus (McCarthy et al. 2003).';
comment on column particle_association.chi2 is 'Chi-squared; negative if rarer than expected.';
comment on column particle_association.phrasal_frequency is
'The paper''s count: all uses of the verb with the particle, three-word verbs included.';
comment on column particle_association.simplex_frequency is
'Uses of the verb without any particle.';
