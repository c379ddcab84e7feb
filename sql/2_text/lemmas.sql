create table lemmas (
    lemma_id integer not null,
    lemma varchar not null
);

comment on table lemmas is
'What words are counted as: lemmas in lower case, and complex prepositions.';
comment on column lemmas.lemma_id is 'Identifies a row of lemmas.';
comment on column lemmas.lemma is 'The dictionary form.';
