create macro is_split(object_offset, particle_offset) as coalesce(
    object_offset between 1 and particle_offset, false
);

comment on function is_split is 'Whether the object lies between a verb and its particle.';
