create macro llr_term(observed, row_total, column_total, n) as case
    when observed > 0 then observed * ln(observed::double * n / (row_total::double * column_total))
    else 0
end;

comment on function llr_term is 'One cell of the log-likelihood ratio.';

-- Dunning (1993). The sign is that of observed minus expected.
create macro llr(o11, r1, c1, n) as case
    when r1 > 0 and c1 > 0 then
        2 * sign(o11::double * n - r1::double * c1) * abs(
            (llr_term(o11, r1, c1, n) + llr_term(n - r1 - c1 + o11, n - r1, n - c1, n))
            + (llr_term(r1 - o11, r1, n - c1, n) + llr_term(c1 - o11, n - r1, c1, n))
        )
end;

comment on function llr is
'The signed log-likelihood ratio, from the joint count, the marginals and the total.';
