-- McCarthy, Keller and Carroll (2003), section 5.1: a particle that keeps its meaning draws the
-- other verbs that have it among the neighbours.
create macro sameparticle(neighbours, own_particle) as len(
    list_filter(neighbours, lambda neighbour: neighbour.particle = own_particle)
);

comment on function sameparticle is
'How many of the neighbours have the particle (McCarthy et al. 2003).';
