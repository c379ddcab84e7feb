-- Baldwin (2005), section 3: chi-squared as the paper ran it. An avoided pair scores high too.
create macro chi2_unsigned_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        abs(chi2(o11, r1, c1, n)) as score
    from pv_helper.contingency_of(candidates);
