create table pv_data.words (
    word_id integer not null,
    form varchar not null,
    tag varchar,
    upos varchar,
    lemma varchar not null,
    lemma_id integer not null,
    word_class enum(
        'other', 'gap', 'punctuation', 'interjection', 'conjunction', 'noun', 'name', 'pronoun',
        'wh_pronoun', 'number', 'currency', 'determiner', 'predeterminer', 'possessive',
        'genitive', 'adjective', 'adverb', 'wh_adverb', 'particle', 'preposition', 'subordinator',
        'infinitive_to', 'modal', 'verb_base', 'verb_present', 'verb_past', 'verb_participle',
        'verb_gerund', 'verb', 'preposition_or_subordinator', 'to', 'function_word'
    ) not null
);

comment on table pv_data.words is 'The word types of each load: a form with its tag and lemma.';
comment on column pv_data.words.word_id is 'Identifies a row of words.';
comment on column pv_data.words.form is 'The word as it is written.';
comment on column pv_data.words.tag is 'The source''s own part-of-speech tag.';
comment on column pv_data.words.upos is 'The source''s universal tag, if it has one.';
comment on column pv_data.words.lemma is 'The source''s lemma, or else a lemmatiser''s.';
comment on column pv_data.words.word_class is
'What the tag means, alike in every tagset. Context may overrule it.';
