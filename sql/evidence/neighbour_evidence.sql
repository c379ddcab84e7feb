-- The neighbours in `pvduck show`. An entry has those of the thesaurus, unless too few of the uses
-- in its main frames are without a preposition. `frames_table` has the columns of lexical_frames(),
-- and `arguments_table` those of arguments_of().
create macro pv_helper.neighbour_evidence(corpus_name, frames_table, arguments_table) as table
    with leading_frames as materialized (
        select
            entry,
            arg_max(frame, (uses, frame)) like '% P NP'
            and sum(case when frame like '% P NP' then 0 else uses end) < thesaurus_minimum()
                as has_preposition
        from query_table(frames_table)
        where leads
        group by entry
    ),

    thesaurus as materialized (
        select
            corpus_name as corpus,
            cache_key,
            entry_id,
            entry_name(verb, particle, null) as entry
        from pv_cache.thesaurus_entries
        where cache_key = counts_of(corpus_name)
    ),

    listed as (
        select * from thesaurus
        where entry in (
            select entry from leading_frames
            where not has_preposition
        )
    ),

    unlisted as (
        select * from query_table(arguments_table)
        where entry in (
            select entry from leading_frames
            where has_preposition
        )
    )

    select
        entry,
        'neighbour' as section,
        rank as place,
        neighbour as item,
        similarity as value,
        entry as text
    from (
        select
            lists.entry,
            lists.rank,
            thesaurus.entry as neighbour,
            lists.similarity
        from pv_helper.neighbours_of('listed') as lists
        inner join thesaurus on lists.neighbour_id = thesaurus.entry_id
        union all
        select * from pv_helper.prepositional_neighbours(corpus_name, 'unlisted', most := 10)
    )
    where rank <= 10;
