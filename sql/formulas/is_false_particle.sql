-- A parser takes a few prepositions for particles, so a common pair such as "depend on" has many
-- uses as a phrasal verb. They are errors if it has over twenty times as many in V P NP.
create macro pv_helper.is_false_particle(as_particle, as_preposition) as (
    as_preposition > 20 * as_particle
);
