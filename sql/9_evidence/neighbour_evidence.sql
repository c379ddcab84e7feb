-- The neighbours in `pvduck show`. The thesaurus has no prepositional verbs, so those get the
-- neighbours of their verb, which `text` names. Outside "all", only their lists are computed.
create macro neighbour_evidence(corpus_name, entry_names, frame_names) as table
    with thesaurus as materialized (
        select
            entry_id,
            entry_name(verb, particle, null) as name
        from stored_entries
        where counts_id = counts_of(corpus_name)
    ),

    wanted as materialized (
        select
            entry,
            entry_id,
            name
        from (
            select
                entry,
                max(entry_name(verb, particle, null)) as name
            from chosen_entries(corpus_name, entry_names, frame_names)
            group by entry
        )
        inner join thesaurus using (name)
    ),

    unstored as (
        select distinct
            counts_of(corpus_name) as counts_id,
            entry_id
        from wanted
        where counts_of(corpus_name) != counts_of('all')
    ),

    lists as (
        select
            entry_id,
            rank,
            neighbour_id,
            similarity
        from stored_neighbours
        where counts_id = counts_of(corpus_name) and entry_id in (select entry_id from wanted)
        union all
        select
            entry_id,
            rank,
            neighbour_id,
            similarity
        from nearest_neighbours('unstored')
        where corpus_name != 'all'
    )

    select
        wanted.entry,
        'neighbour' as section,
        lists.rank as place,
        thesaurus.name as item,
        lists.similarity as value,
        wanted.name as text
    from lists
    inner join wanted using (entry_id)
    inner join thesaurus on lists.neighbour_id = thesaurus.entry_id
    where lists.rank <= 10;
