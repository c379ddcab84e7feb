-- Uses in a million tokens, punctuation included.
create macro pv_helper.per_million(uses, tokens) as uses * 1e6 / nullif(tokens, 0);
