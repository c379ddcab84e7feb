-- $decisions is a JSON array of [verb, particle, preposition, frame, decision]. A null decision
-- takes the earlier one back.
delete from decisions
where [verb, particle, preposition, frame] in (
    select given[:4] from (select unnest($decisions::json::varchar[][]) as given)
);

insert into decisions
select
    given[1] as verb,
    given[2] as particle,
    given[3] as preposition,
    given[4] as frame,
    given[5] as decision
from (select unnest($decisions::json::varchar[][]) as given)
where given[5] is not null;
