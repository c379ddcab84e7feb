-- The neighbours in `pvduck show`. The thesaurus has no prepositional verbs, so those get the
-- neighbours of their verb, which `text` names.
create macro pv_helper.neighbour_evidence(corpus_name, entry_names, frame_names) as table
    with thesaurus as materialized (
        select
            entry_id,
            entry_name(verb, particle, null) as name
        from pv_cache.thesaurus_entries
        where cache_key = counts_of(corpus_name)
    ),

    wanted as materialized (
        select
            corpus_name as corpus,
            counts_of(corpus_name) as cache_key,
            entry,
            entry_id,
            name
        from (
            select
                entry,
                max(entry_name(verb, particle, null)) as name
            from pv_helper.chosen_entries(corpus_name, entry_names, frame_names)
            group by entry
        )
        inner join thesaurus using (name)
    )

    select
        lists.entry,
        'neighbour' as section,
        lists.rank as place,
        thesaurus.name as item,
        lists.similarity as value,
        lists.name as text
    from pv_helper.neighbours_of('wanted') as lists
    inner join thesaurus on lists.neighbour_id = thesaurus.entry_id
    where lists.rank <= 10;
