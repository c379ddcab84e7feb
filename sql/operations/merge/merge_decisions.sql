insert into decisions by name
select
    verb,
    particle,
    preposition,
    frame,
    decision
from their_decisions
where
    [verb, particle, preposition, frame] not in (
        select [verb, particle, preposition, frame] from decisions
    )
order by all;

select
    entry_name(ours.verb, ours.particle, ours.preposition) as entry,
    ours.frame,
    ours.decision,
    theirs.decision as their_decision
from decisions as ours
inner join their_decisions as theirs
    on
        [ours.verb, ours.particle, ours.preposition, ours.frame]
        = [theirs.verb, theirs.particle, theirs.preposition, theirs.frame]
where ours.decision != theirs.decision
order by all;
