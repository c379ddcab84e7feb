-- The sign is that of observed minus expected.
create macro chi2(o11, r1, c1, n) as (
    n * (o11::double * n - r1::double * c1) * abs(o11::double * n - r1::double * c1)
    / nullif(r1::double * c1 * (n - r1) * (n - c1), 0)
);

comment on function chi2 is 'Signed chi-squared, from the joint count, the marginals and the total.';
