-- McCarthy, Keller and Carroll (2003), section 5.1: the neighbours with the same particle, less
-- those that the simplex has anyway.
create macro sameparticle_simplex(neighbours, simplex_neighbours, own_particle) as (
    sameparticle(neighbours, own_particle) - sameparticle(simplex_neighbours, own_particle)
);

comment on function sameparticle_simplex is
'sameparticle() of a phrasal, minus that of its simplex (McCarthy et al. 2003).';
