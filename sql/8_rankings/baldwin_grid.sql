create view baldwin_grid as
select
    corpus,
    verb,
    preposition,
    within_four as frequency,
    dice,
    pmi,
    chi2_unsigned,
    llr_unsigned,
    stranded,
    distance_frequency,
    distance_ratio,
    skew,
    combined,
    chi2,
    llr,
    log_dice,
    selection
from method_scores(baldwin_verbs(), baldwin_prepositions(), 0, false);

comment on view baldwin_grid is
'Every method on the 1,000 pairs of Baldwin (2005). Larger is better.';
comment on column baldwin_grid.frequency is 'Uses within four chunks.';
comment on column baldwin_grid.chi2_unsigned is 'Chi-squared.';
comment on column baldwin_grid.llr_unsigned is 'The log-likelihood ratio.';
comment on column baldwin_grid.distance_frequency is
'Minus the mean rank by frequency at each distance.';
comment on column baldwin_grid.distance_ratio is
'Minus the rank sum by the share within each distance.';
comment on column baldwin_grid.combined is 'Minus the rank sum of Baldwin''s eight methods.';
