-- Written by benchmarks/fit.py.
create macro pv_helper.transparency_weights() as [
    5.533,  -- constant
    2.156,  -- like_simplex
    2.885,  -- like_particle
    1.281,  -- adverbial
    1.246,  -- directional
    2.719,  -- motion
    -1.838,  -- valency_change
    -0.985,  -- passives
    -0.934  -- bound
]::double[];
