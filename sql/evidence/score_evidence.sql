-- The scores in `pvduck show`, with whatever ingredients they have.
create macro pv_helper.score_evidence(corpus_name, entry_names, frame_names) as table
    with chosen as materialized (
        select * from pv_helper.chosen_entries(corpus_name, entry_names, frame_names)
    ),

    selections as (
        select
            entry_name(verb, particle, preposition) as entry,
            frame,
            columns(* exclude (corpus, verb, particle, preposition, frame, uses))::double
        from selection
        where corpus = corpus_name and pv_helper.within_verbs_of(verb, entry_names)
    ),

    transparencies as (
        select
            entry_name(verb, particle, null) as entry,
            columns(* exclude (corpus, verb, particle, uses))::double
        from transparency
        where corpus = corpus_name and pv_helper.within_verbs_of(verb, entry_names)
    )

    select
        *,
        'selection' as section,
        (item != 'selection')::integer as place
    from (select * from selections semi join chosen using (entry, frame))
    unpivot (value for item in (columns(* exclude (entry, frame))))
    union all by name
    select
        *,
        'transparency' as section,
        (item != 'transparency')::integer as place
    from transparencies
    unpivot (value for item in (columns(* exclude (entry))))
    where entry in (
        select entry from chosen
        where preposition is null
    );
