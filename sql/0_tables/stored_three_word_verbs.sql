create table stored_three_word_verbs (
    counts_id integer,
    verb varchar,
    particle varchar,
    preposition varchar
);

comment on table stored_three_word_verbs is
'The verbs like "put up with", from tally_three_word_verbs().';
