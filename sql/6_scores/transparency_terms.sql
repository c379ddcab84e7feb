-- The terms that transparency_weights() applies to.
create macro transparency_terms(
    like_simplex, like_particle, adverbial, motion, valency_change, phrasal_share, modified
) as [
    1.0::double,
    like_simplex,
    like_particle,
    sqrt(adverbial),
    sqrt(motion),
    valency_change,
    phrasal_share,
    sqrt(modified)
];

comment on function transparency_terms is 'The ingredients of transparency, as they are weighted.';
