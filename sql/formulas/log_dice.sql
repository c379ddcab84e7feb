-- Rychlý (2008).
create macro log_dice(o11, r1, c1) as 14 + log2(nullif(dice(o11, r1, c1), 0));

comment on function log_dice is 'logDice, from the joint count and the two marginals.';
