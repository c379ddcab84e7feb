-- Baldwin (2005), section 3: the candidates are ranked by their frequency at each of the five
-- distances. The score is minus the mean rank, so that larger is better.
create macro distance_frequency_scores(candidates := 'contingency') as table
    with ranks as (
        select
            *,
            mid_rank(frequency, corpus, distance) as rank
        from pv_helper.distances_of(candidates)
    )

    select
        corpus,
        verb,
        preposition,
        -sum(rank) / 5 as score
    from ranks
    group by corpus, verb, preposition;
