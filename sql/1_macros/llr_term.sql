create macro llr_term(observed, row_total, column_total, n) as case
    when observed > 0 then observed * ln(observed::double * n / (row_total::double * column_total))
    else 0
end;

comment on function llr_term is 'One cell of the log-likelihood ratio.';
