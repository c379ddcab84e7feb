create view neighbours as
select
    lists.corpus,
    entry_name(lists.verb, lists.particle, null) as verb,
    lists.rank,
    entry_name(names.verb, names.particle, null) as neighbour,
    lists.similarity
from neighbour_lists as lists
inner join pv_cache.thesaurus_entries as names
    on lists.cache_key = names.cache_key and lists.neighbour_id = names.entry_id;

comment on view neighbours is
'The 500 verbs whose subjects and objects are most like each verb''s (Lin 1998). Filter by corpus.';
comment on column neighbours.verb is 'A simplex or phrasal verb, such as "climb" or "climb down".';
comment on column neighbours.neighbour is 'A similar simplex or phrasal verb.';
