create macro mid_rank(score, corpus) as (
    rank() over (partition by corpus order by score desc nulls last)
    + count(*) over (partition by corpus order by score desc nulls last)
) / 2;

comment on function mid_rank is
'The rank in a corpus, from the top. Ties share their mean, and nulls come last.';
