-- The scores in `pvduck show`, with whatever ingredients they have.
create macro pv_helper.score_evidence(corpus_name, entry_names, frame_names) as table
    with chosen as materialized (
        select * from pv_helper.chosen_entries(corpus_name, entry_names, frame_names)
    ),

    wide_selection as (
        select
            entry_name(verb, particle, preposition) as entry,
            frame,
            try_cast(
                columns(* exclude (corpus, verb, particle, preposition, frame, uses)) as double
            )
        from selection
        where corpus = corpus_name and verb in (select verb from chosen)
    ),

    wide_transparency as (
        select
            entry_name(verb, particle, null) as entry,
            try_cast(columns(* exclude (corpus, verb, particle, uses)) as double)
        from transparency
        where corpus = corpus_name and verb in (select verb from chosen)
    )

    select
        entry,
        'selection' as section,
        frame,
        (item != 'selection')::integer as place,
        item,
        value
    from (select * from wide_selection semi join chosen using (entry, frame))
    unpivot (value for item in (columns(* exclude (entry, frame))))
    union all by name
    select
        entry,
        'transparency' as section,
        (item != 'transparency')::integer as place,
        item,
        value
    from
        (
            select * from wide_transparency
            where entry in (
                select entry from chosen
                where preposition is null
            )
        )
    unpivot (value for item in (columns(* exclude (entry))));
