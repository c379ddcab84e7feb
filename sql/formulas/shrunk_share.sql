create macro shrunk_share(hits, trials, prior_share, weight) as (hits + prior_share * weight)
/ (trials + weight);

comment on function shrunk_share is
'hits / trials, drawn towards prior_share as if `weight` more trials had given that share.';
