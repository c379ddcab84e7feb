create table stored_entries (
    counts_id integer,
    entry_id integer,
    verb varchar,
    particle varchar
);

comment on table stored_entries is 'The verbs of each thesaurus, from tally_entries().';
comment on column stored_entries.entry_id is
'Numbers the verbs of a thesaurus, in alphabetical order.';
