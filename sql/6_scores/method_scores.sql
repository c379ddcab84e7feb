-- Every method, with larger always better. The methods that add up ranks are therefore negated.
-- Baldwin (2005): distance_frequency is a mean rank, distance_ratio the rank sum of his equation 5,
-- and combined the rank sum of eight methods. His ratio for four chunks is 1 for any attested pair.
create macro method_scores(verbs, prepositions, min_frequency, pooled) as table
    with by_distance as (
        select
            *,
            -(
                mid_rank(distance_0, corpus)
                + mid_rank(distance_1, corpus)
                + mid_rank(distance_2, corpus)
                + mid_rank(distance_3, corpus) + mid_rank(distance_4, corpus)
            ) / 5 as distance_frequency,
            -(
                mid_rank(distance_0 / nullif(within_four, 0), corpus)
                + mid_rank((distance_0 + distance_1) / nullif(within_four, 0), corpus)
                + mid_rank((distance_0 + distance_1 + distance_2) / nullif(within_four, 0), corpus)
                + mid_rank((within_four - distance_4) / nullif(within_four, 0), corpus)
                + mid_rank(within_four / nullif(within_four, 0), corpus)
            ) as distance_ratio
        from score_pairs(verbs, prepositions, min_frequency, pooled)
    )

    select
        by_distance.*,
        abs(chi2) as chi2_unsigned,
        abs(llr) as llr_unsigned,
        -(
            mid_rank(dice, corpus) + mid_rank(pmi, corpus)
            + mid_rank(abs(chi2), corpus) + mid_rank(abs(llr), corpus)
            + mid_rank(stranded, corpus) + mid_rank(skew, corpus)
            + mid_rank(distance_frequency, corpus) + mid_rank(distance_ratio, corpus)
        ) as combined,
        coalesce(plain.selection, 0) as selection,
        plain.rate,
        plain.spread,
        plain.surprise,
        plain.adjacency,
        plain.pronouns,
        plain.motion,
        plain.marker
    from by_distance
    left join (
        select * from selection
        where frame = 'V P NP'
    ) as plain using (corpus, verb, preposition);
