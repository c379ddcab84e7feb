create macro mid_rank(score, corpus, list_name := null) as (
    rank() over (partition by corpus, list_name order by score desc nulls last)
    + count(*) over (partition by corpus, list_name order by score desc nulls last)
) / 2;

comment on function mid_rank is
'A score''s rank in its corpus, or in a list within it: largest first, and ties share their mean.';
