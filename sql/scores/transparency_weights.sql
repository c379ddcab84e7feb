-- Written by benchmarks/fit.py.
create macro pv_helper.transparency_weights() as [
    5.530,  -- constant
    2.162,  -- like_simplex
    3.060,  -- like_particle
    1.211,  -- adverbial
    1.821,  -- directional
    2.345,  -- motion
    -1.810,  -- valency_change
    -0.965,  -- passives
    -0.665  -- bound
]::double[];
