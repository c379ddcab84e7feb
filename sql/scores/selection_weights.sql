-- Written by benchmarks/fit.py.
create macro pv_helper.selection_weights() as [
    2.743,  -- constant
    0.707,  -- rate
    0.794,  -- spread
    0.885,  -- surprise
    0.831,  -- adjacency
    0.122,  -- pronouns
    -1.021,  -- motion
    1.198  -- marker
]::double[];
