insert into stored_neighbours by name
select $counts_id as counts_id, *
from nearest_neighbours($counts_id, $block, $block_size)
order by entry_id, rank;
