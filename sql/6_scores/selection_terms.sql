-- The terms that selection_weights() applies to. The small constants keep a zero finite.
create macro selection_terms(rate, range, surprise, stranding, pronouns, motion, preposition) as [
    1.0::double,
    ln(rate + 0.002),
    ln(range + 1),
    surprise,
    ln(stranding + 0.01),
    ln(pronouns + 0.01),
    sqrt(motion),
    is_grammaticised(preposition)::integer
];

comment on function selection_terms is 'The ingredients of selection, on the scales that are weighted.';
