create macro weighted_mean(x, weight, corpus) as (
    sum(summable(x * weight)) over (partition by corpus)
    / sum(summable(case when x is not null then weight end)) over (partition by corpus)
);

comment on function weighted_mean is 'The weighted mean of a column over the rows of its corpus.';
