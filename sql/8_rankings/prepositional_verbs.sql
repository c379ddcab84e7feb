create view prepositional_verbs as
select * from rank_prepositional('selection', null, null, default_min_frequency());

comment on view prepositional_verbs is
'Verb-preposition pairs, most surely selected first. rank_prepositional() takes other options.';
comment on column prepositional_verbs.score is
'How surely the verb selects the preposition: 0 to 1.';
comment on column prepositional_verbs.frequency is 'Adjacent uses.';
comment on column prepositional_verbs.surprise is 'How rare its objects are for the preposition.';
comment on column prepositional_verbs.pronouns is 'The share of pronouns and gerunds as objects.';
