-- The candidates that are marked, in PARSEME's categories. `vectors` has those that were read.
-- A phrasal verb is VPC.semi if the verb keeps its meaning ("eat up"), which only a vector shows.
with probed as materialized (
    select
        candidate_id,
        weighed.in_context + list_dot_product(vector::double[], probes.in_context) as own_odds,
        weighed.as_semi + list_dot_product(vector::double[], probes.as_semi) as semi_odds
    from vectors
    inner join weighed using (candidate_id)
    inner join vector_weights as probes using (kind)
),

scored as (
    select
        *,
        1 / (1 + exp(-coalesce(constant + own * own_odds + other * reference, own_odds, unread)))
            as score
    from weighed
    left join probed using (candidate_id)
    left join (
        select * from reference_weights
        where is_read
    ) as blend using (kind)
)

select
    token_ids,
    entry,
    case
        when kind = 'preposition' then 'IAV'
        when semi_odds > 0 then 'VPC.semi'
        else 'VPC.full'
    end as category,
    frame,
    case when verdict then 1 else round(score, 3) end as score
from scored
-- F peaks where the cut is half of it, so a particle needs less than even odds. Prepositions are
-- many, and wrong ones would crowd the text, so they need more.
where
    coalesce(verdict, score >= case
        when kind = 'preposition' then 0.6
        when own_odds is null then 0.4
        else 0.28
    end)
order by token_ids;
