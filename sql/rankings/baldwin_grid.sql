create view baldwin_grid as
with grid as not materialized (
    select * from pv_helper.candidate_pairs(baldwin_verbs(), baldwin_prepositions(), 0, false)
)

select
    corpus,
    verb,
    preposition,
    by_frequency.score as frequency,
    by_dice.score as dice,
    by_pmi.score as pmi,
    by_chi2_unsigned.score as chi2_unsigned,
    by_llr_unsigned.score as llr_unsigned,
    by_stranded.score as stranded,
    by_distance_frequency.score as distance_frequency,
    by_distance_ratio.score as distance_ratio,
    by_skew.score as skew,
    by_combined.score as combined,
    by_chi2.score as chi2,
    by_llr.score as llr,
    by_log_dice.score as log_dice,
    by_selection.score as selection
from grid
inner join frequency_scores('grid') as by_frequency using (corpus, verb, preposition)
inner join dice_scores('grid') as by_dice using (corpus, verb, preposition)
inner join pmi_scores('grid') as by_pmi using (corpus, verb, preposition)
inner join chi2_unsigned_scores('grid') as by_chi2_unsigned using (corpus, verb, preposition)
inner join llr_unsigned_scores('grid') as by_llr_unsigned using (corpus, verb, preposition)
inner join stranded_scores('grid') as by_stranded using (corpus, verb, preposition)
inner join distance_frequency_scores('grid') as by_distance_frequency
    using (corpus, verb, preposition)
inner join distance_ratio_scores('grid') as by_distance_ratio
    using (corpus, verb, preposition)
inner join skew_scores('grid') as by_skew using (corpus, verb, preposition)
inner join combined_scores('grid') as by_combined using (corpus, verb, preposition)
inner join chi2_scores('grid') as by_chi2 using (corpus, verb, preposition)
inner join llr_scores('grid') as by_llr using (corpus, verb, preposition)
inner join log_dice_scores('grid') as by_log_dice using (corpus, verb, preposition)
inner join selection_scores('grid') as by_selection using (corpus, verb, preposition);

comment on view baldwin_grid is
'Every method''s score for the 100 verbs by 10 prepositions of Baldwin (2005). Larger is better.';
comment on column baldwin_grid.frequency is
'Baldwin''s count: the preposition within four chunks of the nearest verb.';
comment on column baldwin_grid.chi2_unsigned is
'Chi-squared, which is high for an avoided pair too.';
comment on column baldwin_grid.llr_unsigned is
'The log-likelihood ratio, which is high for an avoided pair too.';
comment on column baldwin_grid.distance_frequency is
'Pairs are ranked by their frequency at each distance. Minus the mean of those ranks.';
comment on column baldwin_grid.distance_ratio is
'Pairs are ranked by the share of their uses within each distance. Minus the sum of those ranks.';
comment on column baldwin_grid.combined is 'Minus the rank sum of Baldwin''s eight methods.';
