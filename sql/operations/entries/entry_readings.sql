-- The entries of a corpus that are $rest after one of $verbs: first as it was typed, then by uses.
select entry_name(verb, nullif($rest, ''), null) as entry
from (
    select
        verb,
        uses
    from entries
    where
        corpus = $corpus and verb in (select unnest($verbs::varchar[]))
        and entry = entry_name(verb, nullif($rest, ''), null)
    union all
    select
        verb,
        0 as uses
    from pair_counts
    where corpus = $corpus and verb in (select unnest($verbs::varchar[])) and preposition = $rest
)
group by verb
order by verb != ($verbs::varchar[])[1], sum(uses) desc, verb;
