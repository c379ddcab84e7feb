create view association_scores as
select
    corpus,
    verb,
    preposition,
    o11 as frequency,
    dice(o11, r1, c1) as dice,
    log_dice(o11, r1, c1) as log_dice,
    pmi(o11, r1, c1, n) as pmi,
    chi2(o11, r1, c1, n) as chi2,
    llr(o11, r1, c1, n) as llr,
    skews.score as skew
from pv_helper.contingency_of('contingency')
inner join skew_scores() as skews using (corpus, verb, preposition)
where pv_helper.is_candidate(verb);

comment on view association_scores is
'Association measures for each corpus and adjacent verb-preposition pair, without "be" and modals.';
comment on column association_scores.frequency is 'Baldwin''s count of adjacent chunks.';
comment on column association_scores.dice is 'The Dice coefficient.';
comment on column association_scores.pmi is 'Pointwise mutual information, in bits.';
comment on column association_scores.chi2 is 'Chi-squared; negative if rarer than expected.';
comment on column association_scores.llr is
'The log-likelihood ratio; negative if rarer than expected.';
comment on column association_scores.skew is
'The skew divergence of the pair''s objects from the preposition''s.';
comment on column association_scores.log_dice is 'logDice: 14 if the two only ever occur together.';
