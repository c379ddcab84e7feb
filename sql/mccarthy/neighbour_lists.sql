-- The thesaurus of "all" is stored. operations/thesaurus/ gives these rows in half the time.
create macro pv_define.neighbour_lists(corpus_name) as table
    with every_verb as (
        select
            cache_key,
            entry_id
        from pv_cache.thesaurus_entries
        where cache_key = counts_of(corpus_name)
    )

    select * exclude (cache_key) from pv_helper.nearest_neighbours('every_verb')
    where nearest is not null;

-- For a corpus with other documents than "all", only the verbs asked for are computed.
create macro pv_helper.is_on_demand(corpus_name) as corpus_name != 'all' and corpus_name in (
    select corpora.corpus from corpora
    where corpora.cache_key != counts_of('all')
);

-- The list of neighbours of each row of a table with a corpus, a cache_key and an entry_id.
create macro pv_helper.lists_of(entries_table) as table
    with unstored as (
        select * from query_table(entries_table)
        where pv_helper.is_on_demand(corpus)
    )

    select *
    from query_table(entries_table)
    inner join pv_cache.neighbour_lists using (cache_key, entry_id)
    union all by name
    select * from pv_helper.nearest_neighbours('unstored')
    where corpus != 'all' and nearest is not null;

create macro pv_helper.neighbours_of(entries_table) as table
    with packed_lists as (
        select * from pv_helper.lists_of(entries_table)
    )

    select * from pv_helper.unpacked_neighbours('packed_lists');

create view neighbour_lists as
select * from pv_helper.neighbours_of('thesaurus_entries');

comment on view neighbour_lists is 'The view "neighbours", with ids in place of names.';
comment on column neighbour_lists.rank is 'The place in the list, from 1.';
comment on column neighbour_lists.neighbour_id is 'The entry_id of the neighbour.';
comment on column neighbour_lists.similarity is 'Lin''s similarity, from 0 to 1.';
