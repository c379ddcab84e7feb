create macro mid_rank(score, corpus, list_name := null) as (
    rank() over (partition by corpus, list_name order by score desc nulls last)
    + count(*) over (partition by corpus, list_name order by score desc nulls last)
) / 2;

comment on function mid_rank is
'The rank in a corpus, or in a list within it. Ties share their mean, and nulls come last.';
