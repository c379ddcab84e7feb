create macro pv_define.thesaurus_entries(corpus_name) as table
    select
        row_number() over (order by entry_name(verb, particle, null), particle)::integer - 1
            as entry_id,
        verb,
        particle
    from pv_cache.verb_counts
    where cache_key = counts_of(corpus_name) and uses >= thesaurus_minimum()
    order by entry_id;

create view thesaurus_entries as
select
    corpus,
    cache_key,
    entry_id,
    verb,
    particle
from pv_cache.thesaurus_entries
inner join corpora using (cache_key);

comment on view thesaurus_entries is
'One row per corpus and verb that is frequent enough for its thesaurus.';
comment on column thesaurus_entries.entry_id is
'Numbers the verbs of a thesaurus, in alphabetical order.';
