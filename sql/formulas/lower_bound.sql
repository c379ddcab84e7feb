create macro lower_bound(hits, trials) as case
    when hits > 0
        then (hits + 1.9208 - 1.96 * sqrt(hits * (1 - hits / trials) + 0.9604)) / (trials + 3.8416)
    else 0
end;

comment on function lower_bound is
'The lower end of Wilson''s (1927) 95% interval for the share hits / trials.';
