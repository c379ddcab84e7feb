-- The terms that transparency_weights() applies to.
create macro transparency_terms(
    like_simplex, like_particle, adverbial, directional, motion, valency_change, passives, bound
) as [
    1.0::double,
    like_simplex,
    like_particle,
    sqrt(adverbial),
    sqrt(directional),
    sqrt(motion),
    valency_change,
    sqrt(passives),
    bound
];

comment on function transparency_terms is 'The ingredients of transparency, as they are weighted.';
