create macro thesaurus_minimum() as 10;

comment on function thesaurus_minimum is 'The uses that a verb needs to be in the thesaurus.';
