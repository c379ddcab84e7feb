-- McCarthy, Keller and Carroll (2003), section 5.1: the overlap after the phrasal's neighbours
-- lose their particles, so that "walk down" matches "walk". A verb counts once.
create macro overlap_s(neighbours, simplex_ids, k) as overlap(
    list_transform(neighbours[1:k], lambda neighbour: neighbour.simplex_id), simplex_ids, k
);

comment on function overlap_s is
'The overlap of two lists of neighbours, the first without particles (McCarthy et al. 2003).';
