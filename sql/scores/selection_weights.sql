-- Written by benchmarks/fit.py.
create macro pv_helper.selection_weights() as [
    2.736,  -- constant
    0.707,  -- rate
    0.794,  -- spread
    0.884,  -- surprise
    0.833,  -- adjacency
    0.121,  -- pronouns
    -1.006,  -- motion
    1.199  -- marker
]::double[];
