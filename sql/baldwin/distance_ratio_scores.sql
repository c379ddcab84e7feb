-- Baldwin (2005), equation 5: a selected preposition stays close to its verb. For each distance,
-- the candidates are ranked by the share of their uses that lie within it. The score is minus the
-- sum of the ranks.
create macro distance_ratio_scores(candidates := 'contingency') as table
    with shares as (
        select
            *,
            sum(frequency) over (pair order by distance)
            / nullif(sum(frequency) over pair, 0) as share
        from pv_helper.distances_of(candidates)
        window pair as (partition by corpus, verb, preposition)
    ),

    ranks as (
        select
            *,
            mid_rank(share, corpus, distance) as rank
        from shares
    )

    select
        corpus,
        verb,
        preposition,
        -sum(rank) as score
    from ranks
    group by corpus, verb, preposition;
