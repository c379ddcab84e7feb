-- The order of a random draw. The same seed gives the same order.
create macro pv_helper.random_order(token_id, seed) as hash(
    xor(token_id::ubigint, hash(seed::bigint))
);
