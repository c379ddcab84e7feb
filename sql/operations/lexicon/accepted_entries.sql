select accepted.* exclude (decision)
from (
    select
        entry_name(verb, particle, preposition) as entry,
        *
    from decisions
    where decision = 'accept' and list_contains($frames::varchar[], frame)
) as accepted
anti join pv_helper.known_entries($known) as known
    on accepted.entry = known.entry and accepted.frame = coalesce(known.frame, accepted.frame)
order by accepted.entry, accepted.frame;
