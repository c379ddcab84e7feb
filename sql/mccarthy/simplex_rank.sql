-- McCarthy, Keller and Carroll (2003), section 5.1: a compositional phrasal verb has its simplex
-- high among its 500 neighbours.
create macro simplex_rank(ids, simplex_id) as case
    when simplex_id is not null then coalesce(list_position(ids, simplex_id), 501)
end;

comment on function simplex_rank is
'The place of the simplex in a list of neighbours, or 501 (McCarthy et al. 2003).';
