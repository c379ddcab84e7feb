-- What a user may have meant: longer entries that start so, then frequent ones that are spelled
-- alike.
select entry
from entries
where corpus = $corpus and (starts_with(entry, $typed || ' ') or levenshtein(entry, $typed) <= 4)
group by entry
order by not starts_with(entry, $typed || ' '), levenshtein(entry, $typed) - log(sum(uses)), entry
limit 12;
