create macro lot_of(token_id, seed) as hash(xor(token_id::ubigint, hash(seed::bigint)));

comment on function lot_of is 'A number to draw tokens by. The same seed gives the same number.';
