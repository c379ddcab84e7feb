-- Written by benchmarks/fit.py.
create macro pv_helper.transparency_weights() as [
    5.564,  -- constant
    2.245,  -- like_simplex
    3.079,  -- like_particle
    1.309,  -- adverbial
    1.628,  -- directional
    2.421,  -- motion
    -1.872,  -- valency_change
    -0.947,  -- passives
    -0.759  -- bound
]::double[];
