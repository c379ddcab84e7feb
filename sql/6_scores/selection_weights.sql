-- Written by benchmarks/fit.py.
create macro selection_weights() as [
    2.444,  -- constant
    0.694,  -- rate
    0.818,  -- spread
    0.893,  -- surprise
    1.257,  -- adjacency
    0.140,  -- pronouns
    -0.897,  -- motion
    1.207  -- marker
]::double[];

comment on function selection_weights is 'The fitted weights of selection_terms().';
