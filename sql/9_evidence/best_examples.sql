-- The best `wanted` examples for each of a list of entries, out of `pool` uses drawn for each.
-- frame_names keeps to some frames; null takes all.
create macro best_examples(corpus_name, entry_names, frame_names, wanted, pool) as table
with drawn_uses as materialized (
    select *
    from entry_uses(corpus_name, entry_names)
    where coalesce(list_contains(frame_names::varchar[], frame), true)
    qualify row_number() over (partition by entry order by lot_of(token_id, 0), partner_id) <= pool
)

select * exclude (is_repeat)
from order_examples('drawn_uses')
where rank <= wanted and not is_repeat
order by entry, rank;
