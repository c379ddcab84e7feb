create table pv_data.lemmas (
    lemma_id integer not null,
    lemma varchar not null
);

comment on table pv_data.lemmas is
'What words are counted as: lemmas in lower case, and complex prepositions.';
comment on column pv_data.lemmas.lemma_id is 'Identifies a row of lemmas.';
comment on column pv_data.lemmas.lemma is 'The dictionary form.';
