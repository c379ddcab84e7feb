-- Baldwin (2005), section 3: the log-likelihood ratio of Dunning (1993), but negative where the
-- pair is rarer than expected.
create macro llr_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        llr(o11, r1, c1, n) as score
    from pv_helper.contingency_of(candidates);
