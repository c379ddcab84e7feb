-- found_arguments is what arguments_of() or counted_arguments_of() gives for one entry.
select
    rank,
    neighbour,
    similarity
from pv_helper.prepositional_neighbours($corpus, 'found_arguments')
order by rank;
