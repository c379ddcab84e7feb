-- Baldwin (2005), section 3: chi-squared, but negative where the pair is rarer than expected.
create macro chi2_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        chi2(o11, r1, c1, n) as score
    from pv_helper.contingency_of(candidates);
