-- Baldwin (2005), section 3: the log-likelihood ratio of Dunning (1993), as the paper ran it.
create macro llr_unsigned_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        abs(llr(o11, r1, c1, n)) as score
    from pv_helper.contingency_of(candidates);
