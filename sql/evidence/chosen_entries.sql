create macro pv_helper.chosen_entries(corpus_name, entry_names, frame_names) as table
    select * exclude (corpus)
    from entries
    where
        corpus = corpus_name
        and pv_helper.within_verbs_of(verb, entry_names)
        and entry in (select unnest(entry_names::varchar[]))
        and pv_helper.in_frames(frame, frame_names);
