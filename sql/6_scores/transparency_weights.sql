-- Written by benchmarks/fit.py.
create macro transparency_weights() as [
    5.533,  -- constant
    2.160,  -- like_simplex
    2.881,  -- like_particle
    1.279,  -- adverbial
    1.253,  -- directional
    2.728,  -- motion
    -1.835,  -- valency_change
    -0.992,  -- passives
    -0.924  -- bound
]::double[];

comment on function transparency_weights is 'The fitted weights of transparency_terms().';
