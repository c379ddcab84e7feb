-- The sign is that of observed minus expected.
create macro chi2(o11, r1, c1, n) as case
    when r1 > 0 and c1 > 0 then
        n * (o11::double * n - r1::double * c1) * abs(o11::double * n - r1::double * c1)
        / greatest(r1::double * c1 * (n - r1) * (n - c1), 1)
end;

comment on function chi2 is
'Signed chi-squared, from the joint count, the marginals and the total.';
