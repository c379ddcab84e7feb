-- The rows of a lexicon, given as a JSON array of [entry, frame]. A null frame stands for any.
create macro pv_helper.known_entries(lexicon) as table
    select
        pair[1] as entry,
        pair[2] as frame
    from (select unnest(lexicon::json::varchar[][]) as pair);
