create macro per_million(uses, tokens) as uses * 1e6 / nullif(tokens, 0);

comment on function per_million is 'Uses in a million tokens, punctuation included.';
