-- Baldwin (2005), section 3: pointwise mutual information, the binary logarithm of the observed
-- count over the expected one.
create macro pmi_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        pmi(o11, r1, c1, n) as score
    from pv_helper.contingency_of(candidates);
