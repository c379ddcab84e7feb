create view association_scores as
select
    corpus,
    verb,
    preposition,
    distance_0 as frequency,
    dice,
    log_dice,
    pmi,
    chi2,
    llr,
    skew
from score_pairs(null, null, 1, false);

comment on view association_scores is 'The association of each adjacent verb-preposition pair.';
comment on column association_scores.frequency is 'Adjacent uses.';
comment on column association_scores.dice is 'The Dice coefficient.';
comment on column association_scores.pmi is 'Pointwise mutual information, in bits.';
comment on column association_scores.chi2 is 'Chi-squared; negative if rarer than expected.';
comment on column association_scores.llr is
'The log-likelihood ratio; negative if rarer than expected.';
