-- The terms that selection_weights() applies to. The small constants keep a zero finite.
create macro selection_terms(rate, spread, surprise, adjacency, pronouns, motion, marker) as [
    1.0::double,
    ln(rate + 0.002),
    ln(spread + 0.002),
    surprise,
    adjacency,
    ln(pronouns + 0.01),
    sqrt(motion),
    marker::integer
];

comment on function selection_terms is 'The ingredients of selection, as they are weighted.';
