create view phrasal_verbs as
select * from rank_phrasal('transparency', null);

comment on view phrasal_verbs is
'Phrasal verbs, from transparent to idiomatic. rank_phrasal() takes other options.';
comment on column phrasal_verbs.score is
'Transparency: from 0, an idiom, to 10, fully compositional.';
comment on column phrasal_verbs.frequency is
'Uses, without those of three-word verbs ("put up with").';
