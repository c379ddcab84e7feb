-- A whole thesaurus: the stored one for "all", and any other computed now.
create macro neighbour_lists(counts) as table
select entry_id, rank, neighbour_id, similarity
from stored_neighbours
where counts_id = counts
union all
select entry_id, rank, neighbour_id, similarity
from nearest_neighbours(nullif(counts, counts_of('all')), 0, 16777216);
