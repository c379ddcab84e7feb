-- Baldwin (2005), section 3: the scores that need no other candidate. An undefined score is null.
create macro score_pairs(verbs, prepositions, min_frequency, pooled) as table
    with counts as (
        select
            candidates.*,
            coalesce(pairs.distance_0, 0) as distance_0,
            coalesce(pairs.distance_1, 0) as distance_1,
            coalesce(pairs.distance_2, 0) as distance_2,
            coalesce(pairs.distance_3, 0) as distance_3,
            coalesce(pairs.distance_4, 0) as distance_4,
            coalesce(pairs.stranded, 0) as stranded,
            coalesce(verb_heads.chunk_heads, 0) as r1,
            coalesce(stored_prepositions.chunk_heads, 0) as c1,
            stored_totals.chunks as n
        from candidate_pairs(verbs, prepositions, min_frequency, pooled) as candidates
        inner join stored_totals using (counts_id)
        left join stored_pairs as pairs using (counts_id, verb, preposition)
        left join stored_prepositions using (counts_id, preposition)
        left join verb_heads using (corpus, verb)
    )

    select
        counts.* exclude (counts_id, r1, c1, n),
        distance_0 + distance_1 + distance_2 + distance_3 + distance_4 as within_four,
        dice(distance_0, r1, c1) as dice,
        log_dice(distance_0, r1, c1) as log_dice,
        pmi(distance_0, r1, c1, n) as pmi,
        chi2(distance_0, r1, c1, n) as chi2,
        llr(distance_0, r1, c1, n) as llr,
        stored_skews.skew
    from counts
    left join stored_skews using (counts_id, verb, preposition);
