-- What is known of each candidate before it is read, as log odds. The encoder is slow, so it reads
-- no use that is unlikely by its parse and the reference, and no preposition that the user has
-- settled. An accepted verb settles nothing in a phrase of time: "decide on Monday".
create or replace temp table weighed as
with sums as (
    select
        candidate_id,
        round(sum(from_parse), 6) as from_parse,
        round(sum(in_context), 6) as in_context,
        round(sum(as_semi), 6) as as_semi
    from (
        select
            candidate_id,
            kind,
            unnest(terms) as term
        from candidates
    )
    inner join term_weights using (kind, term)
    group by candidate_id
),

-- "Be" forms no unit with what follows: in "is for sale" and "is up", that is the predicate.
settled as (
    select
        candidate_id,
        coalesce(bool_and(is_accepted), nullif(bool_and(candidates.entry not like 'be %'), true))
            as verdict
    from candidates
    left join verdicts
        on
            candidates.entry = verdicts.entry
            and candidates.frame = coalesce(verdicts.frame, candidates.frame)
            and not (is_accepted and is_time)
    group by candidate_id
)

select
    candidates.* exclude (terms),
    sums.* exclude (candidate_id),
    verdict,
    reference,
    coalesce(blend.constant + blend.own * from_parse + blend.other * reference, from_parse)
        as unread,
    case
        when verdict is not null then verdict and kind = 'particle'  -- to tell full from semi
        else 1 / (1 + exp(-unread)) >= case when kind = 'particle' then 0.05 else 0.4 end
    end as is_unclear
from candidates
inner join sums using (candidate_id)
inner join settled using (candidate_id)
left join reference_scores using (kind, entry, frame)
left join (
    select * from reference_weights
    where not is_read
) as blend using (kind);
