-- Baldwin (2005), section 4: minus the sum of a candidate's ranks under his eight methods.
create macro combined_scores(candidates := 'contingency') as table
    with scores as (
        select
            'dice' as method,
            *
        from dice_scores(candidates)
        union all
        select
            'pmi' as method,
            *
        from pmi_scores(candidates)
        union all
        select
            'chi2_unsigned' as method,
            *
        from chi2_unsigned_scores(candidates)
        union all
        select
            'llr_unsigned' as method,
            *
        from llr_unsigned_scores(candidates)
        union all
        select
            'stranded' as method,
            *
        from stranded_scores(candidates)
        union all
        select
            'distance_frequency' as method,
            *
        from distance_frequency_scores(candidates)
        union all
        select
            'distance_ratio' as method,
            *
        from distance_ratio_scores(candidates)
        union all
        select
            'skew' as method,
            *
        from skew_scores(candidates)
    ),

    ranks as (
        select
            *,
            mid_rank(score, corpus, method) as rank
        from scores
    )

    select
        corpus,
        verb,
        preposition,
        -sum(rank) as score
    from ranks
    group by corpus, verb, preposition;
