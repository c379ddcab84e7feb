create macro tally_entries(corpus_name) as table
select
    entry_id,
    verb,
    particle,
    sum(weight) as weight
from stored_arguments
where counts_id = counts_of(corpus_name) and entry_id is not null
group by all
order by entry_id;
