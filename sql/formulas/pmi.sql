create macro pmi(o11, r1, c1, n) as log2(nullif(o11, 0)::double * n / (r1::double * c1));

comment on function pmi is 'Pointwise mutual information, in bits. Null for an unattested pair.';
