-- The thesaurus of "all" is stored. For another corpus, only the verbs asked for are computed.
create view neighbours as
with entries as not materialized (
    select
        corpus,
        counts_id,
        entry_id,
        entry_name(verb, particle, null) as verb
    from stored_entries
    inner join corpora using (counts_id)
),

lists as (
    select entries.corpus, entries.counts_id, entries.verb, stored.rank, stored.neighbour_id, stored.similarity
    from entries
    inner join stored_neighbours as stored using (counts_id, entry_id)
    union all
    select others.corpus, others.counts_id, others.verb, nearest.rank, nearest.neighbour_id, nearest.similarity
    from (
        select * from entries
        where corpus != 'all' and counts_id != counts_of('all')
    ) as others, nearest_neighbours(others.counts_id, others.entry_id, 1) as nearest
)

select
    lists.corpus,
    lists.verb,
    lists.rank,
    entry_name(names.verb, names.particle, null) as neighbour,
    lists.similarity
from lists
inner join stored_entries as names
    on lists.counts_id = names.counts_id and lists.neighbour_id = names.entry_id;

comment on view neighbours is
'The 500 verbs whose subjects and objects are most like each verb''s (Lin 1998). Filter by corpus.';
comment on column neighbours.verb is 'A simplex or phrasal verb, such as "climb" or "climb down".';
comment on column neighbours.neighbour is 'A similar simplex or phrasal verb.';
