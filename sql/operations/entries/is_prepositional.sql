-- Whether an entry has enough uses with a preposition to be compared, and too few with a particle.
with counts as (
    select
        sum(uses) filter (where preposition is not null) as with_preposition,
        sum(uses) filter (where frame = 'V P NP') as as_preposition,
        coalesce(sum(uses) filter (where preposition is null), 0) as as_particle
    from frames
    where corpus = $corpus and verb = split_part($entry, ' ', 1) and entry = $entry
)

select
    with_preposition >= thesaurus_minimum()
    and (
        as_particle < thesaurus_minimum()
        or pv_helper.is_false_particle(as_particle, as_preposition)
    )
from counts;
