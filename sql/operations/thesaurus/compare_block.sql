-- The verbs from $first to $last against those after them, and those before the $band. Similarity
-- is symmetric, so an earlier verb of the band has stored its pair with them already.
insert into verb_pairs
with block as (
    select * from verb_weights
    where entry_id between $first and $last
),

others as (
    select * from verb_weights
    where entry_id > $first or entry_id < $band
)

select
    entry_id,
    pv_helper.packed_neighbour(similarity, neighbour_id) as packed
from pv_helper.lin_similarity('block', others_table := 'others')
where neighbour_id > entry_id or neighbour_id < $band;
