-- The verbs of a ranking, each with its frames that are neither known nor $settled by a decision.
with ranked as (
    select * from ranking
    union all by name
    select
        null::varchar as particle,
        null::varchar as preposition
    where false
),

framed as (
    select
        ranked.rank,
        entry_name(ranked.verb, ranked.particle, ranked.preposition) as entry,
        ranked.verb,
        ranked.particle,
        ranked.preposition,
        ranked.score,
        ranked.frequency,
        coalesce(attested.frame, $frames[1]) as frame
    from ranked
    left join (
        select * from attested_frames
        where corpus = $corpus
    ) as attested
        on
            ranked.verb = attested.verb and ranked.particle = attested.particle
            and ranked.preposition is null
)

select
    framed.* exclude (frame),
    list(framed.frame order by framed.frame) as frames,
    bool_and(decisions.decision is not distinct from 'skip') as skipped
from framed
anti join pv_helper.known_entries($known) as known
    on framed.entry = known.entry and framed.frame = coalesce(known.frame, framed.frame)
left join decisions
    on
        framed.entry = entry_name(decisions.verb, decisions.particle, decisions.preposition)
        and framed.frame = decisions.frame
where
    list_contains($frames::varchar[], framed.frame)
    and not coalesce(list_contains($settled::varchar[], decisions.decision), false)
group by all
order by framed.rank;
