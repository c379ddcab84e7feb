-- Whether an entry has enough uses with a preposition to be compared, and too few with a particle.
select
    sum(uses) filter (where preposition is not null) >= thesaurus_minimum()
    and coalesce(sum(uses) filter (where preposition is null), 0) < thesaurus_minimum()
from frames
where corpus = $corpus and verb = split_part($entry, ' ', 1) and entry = $entry;
