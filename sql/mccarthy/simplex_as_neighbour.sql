-- McCarthy, Keller and Carroll (2003), section 5.1: whether the simplex is a neighbour at all. The
-- text of the paper takes 50 neighbours, and its table 500.
create macro simplex_as_neighbour(ids, simplex_id, k) as (
    simplex_rank(ids, simplex_id) <= k
)::integer;

comment on function simplex_as_neighbour is
'1 if the simplex is among the first k neighbours, else 0 (McCarthy et al. 2003).';
