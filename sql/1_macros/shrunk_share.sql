create macro shrunk_share(hits, trials, prior, weight) as (hits + prior * weight) / (trials + weight);

comment on function shrunk_share is 'A share that starts at the prior, which counts as so many trials.';
