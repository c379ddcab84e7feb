-- Written by benchmarks/fit.py.
create macro selection_weights() as [
    2.461,  -- constant
    0.694,  -- rate
    0.818,  -- spread
    0.892,  -- surprise
    1.238,  -- adjacency
    0.141,  -- pronouns
    -0.883,  -- motion
    1.208  -- marker
]::double[];

comment on function selection_weights is 'The fitted weights of selection_terms().';
