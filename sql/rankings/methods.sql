-- To add a method NAME, write a macro NAME_scores() as in sql/baldwin/, and give it a line here.
create view methods as
select listed.* from (
    values
    (1, 'frequency', 'Baldwin''s count within four chunks: the baseline'),
    (2, 'dice', 'the Dice coefficient'),
    (3, 'pmi', 'pointwise mutual information'),
    (4, 'chi2_unsigned', 'chi-squared, as Baldwin ran it'),
    (5, 'llr_unsigned', 'the log-likelihood ratio, as Baldwin ran it'),
    (6, 'stranded', 'Baldwin''s count of the preposition before punctuation'),
    (7, 'distance_frequency', 'minus the mean rank by frequency at each distance'),
    (8, 'distance_ratio', 'minus the rank sum by the share of uses within each distance'),
    (9, 'skew', 'the skew divergence of its objects from the preposition''s'),
    (10, 'combined', 'minus the rank sum of the eight from dice to skew'),
    (11, 'chi2', 'signed chi-squared'),
    (12, 'llr', 'the signed log-likelihood ratio'),
    (13, 'log_dice', 'logDice'),
    (14, 'selection', 'how surely the verb selects the preposition')
) as listed (place, method, description);

comment on view methods is
'The methods that rank prepositional verbs. 1 to 10 are Baldwin''s (2005).';
comment on column methods.place is 'The order in tables of results.';
comment on column methods.method is 'The name of a method.';
comment on column methods.description is 'What the score is.';
