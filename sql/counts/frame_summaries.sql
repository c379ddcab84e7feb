create view frame_summaries as
select
    corpus,
    verb,
    particle,
    case when particle is null then preposition end as preposition,
    sum(case when frame != 'V Prt P NP' then uses else 0 end)::bigint as uses,
    array_to_string(list_sort(list(
        concat(
            case when frame = 'V Prt P NP' then 'V Prt ' || preposition || ' NP' else frame end,
            ' ',
            uses,
            ' (' || coalesce(mobility, round(100 * split_share)::integer || '% split') || ')'
        )
    )), ', ') as frames
from frames
left join (
    select
        corpus,
        verb,
        particle,
        uses as phrasal_uses
    from verb_counts
    where particle is not null
) as phrasals using (corpus, verb, particle)
where frame != 'V Prt P NP' or 10 * uses >= phrasal_uses
group by all;

comment on view frame_summaries is
'One row per corpus and two-word verb. The uses of "put up" leave out those of "put up with".';
comment on column frame_summaries.frames is
'Each frame with its uses, and any three-word verb with a tenth of the verb and particle''s uses.';
comment on column frame_summaries.uses is 'The number of uses.';
