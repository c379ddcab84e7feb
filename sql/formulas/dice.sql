create macro dice(o11, r1, c1) as 2 * o11 / nullif(r1::double + c1, 0);

comment on function dice is 'The Dice coefficient, from the joint count and the two marginals.';
