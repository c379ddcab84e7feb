create macro shrunk_share(hits, trials, prior_share, weight) as (hits + prior_share * weight)
/ (trials + weight);

comment on function shrunk_share is
'A share that starts at the prior, which counts as so many trials.';
