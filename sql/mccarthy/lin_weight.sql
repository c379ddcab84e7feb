-- Lin (1998): how much a verb w tells about an argument a in the relation r,
-- I(w,r,a) = ln(|w,r,a| |*,r,*| / (|w,r,*| |*,r,a|)), kept where it is positive.
-- It is rounded 16 times finer than summable() does, which still adds up exactly below 131,072.
create macro lin_weight(uses, verb_uses, argument_uses, relation_uses) as nullif(
    greatest(summable(16 * ln(uses * relation_uses / (verb_uses * argument_uses))) / 16, 0), 0
);

comment on function lin_weight is 'I(w, r, a) of Lin (1998), in nats. Null unless it is positive.';
