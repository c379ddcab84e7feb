-- $decisions is a JSON array of [verb, particle, preposition, frame, decision]. A null decision
-- takes the earlier one back.
delete from decisions
where [verb, particle, preposition, frame] in (
    select given[:4] from (select unnest($decisions::json::varchar[][]) as given)
);

insert into decisions
select given[1], given[2], given[3], given[4], given[5]
from (select unnest($decisions::json::varchar[][]) as given)
where given[5] is not null;
