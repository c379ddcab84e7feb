create view thesaurus_entries as
select
    corpus,
    counts_id,
    entry_id,
    verb,
    particle
from stored_entries
inner join corpora using (counts_id);

comment on view thesaurus_entries is
'One row per corpus and verb that is frequent enough for its thesaurus.';
