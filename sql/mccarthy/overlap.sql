-- McCarthy, Keller and Carroll (2003), section 5.1: a compositional phrasal verb shares its
-- neighbours with its simplex.
create macro overlap(first_list, second_list, k) as case
    when second_list is not null then len(list_intersect(first_list[1:k], second_list[1:k]))
end;

comment on function overlap is
'How many distinct items are among the first k of both lists (McCarthy et al. 2003).';
