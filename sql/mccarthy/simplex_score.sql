-- McCarthy, Keller and Carroll (2003), section 5.1: how similar a phrasal verb is to its simplex.
create macro simplex_score(neighbours, ids, simplex_id) as case
    when simplex_id is not null
        then coalesce(neighbours[simplex_rank(ids, simplex_id)].similarity, 0)
end;

comment on function simplex_score is
'The similarity of the simplex in a list of neighbours, or 0 (McCarthy et al. 2003).';
