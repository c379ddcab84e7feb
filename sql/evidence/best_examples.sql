-- The `wanted` best example sentences for each listed verb, chosen from a random draw of `pool` of
-- its uses. frame_names lists the frames to draw from; null takes all.
create macro best_examples(corpus_name, entry_names, frame_names, wanted, pool) as table
    with framed_uses as (
        select * from entry_uses(corpus_name, entry_names)
        where pv_helper.in_frames(frame, frame_names)
    )

    select * from pv_helper.pick_examples('framed_uses', wanted, pool)
    order by entry, rank;
