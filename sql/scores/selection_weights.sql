-- Written by benchmarks/fit.py.
create macro pv_helper.selection_weights() as [
    2.447,  -- constant
    0.693,  -- rate
    0.817,  -- spread
    0.893,  -- surprise
    1.251,  -- adjacency
    0.141,  -- pronouns
    -0.891,  -- motion
    1.207  -- marker
]::double[];
