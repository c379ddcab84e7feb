-- Written by benchmarks/fit.py.
create macro transparency_weights() as [
    4.519,  -- constant
    2.097,  -- like_simplex
    4.227,  -- like_particle
    1.183,  -- adverbial
    1.284,  -- directional
    2.556,  -- motion
    -1.825,  -- valency_change
    -0.845,  -- passives
    -1.038  -- bound
]::double[];

comment on function transparency_weights is 'The fitted weights of transparency_terms().';
