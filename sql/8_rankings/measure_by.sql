-- One measure or, given null, all of them. The thesaurus is left alone unless the measure needs it.
create macro measure_by(measure_name) as table
    with scores as (
        select
            corpus,
            verb,
            particle,
            'transparency' as measure,
            transparency as score
        from transparency
        union all
        select
            corpus,
            verb,
            particle,
            measure,
            score
        from particle_association
        unpivot (score for measure in (chi2, llr, pmi, phrasal_frequency, simplex_frequency))
        union all
        select
            corpus,
            verb,
            particle,
            measure,
            score
        from neighbour_overlaps
        unpivot (score for measure in (
            overlap_30,
            overlap_50,
            overlap_100,
            overlap_500,
            overlap_s_30,
            overlap_s_50,
            overlap_s_500,
            sameparticle, sameparticle_simplex, simplex_as_neighbour_50, simplex_as_neighbour_500,
            simplex_rank, simplex_score
        ))
        where coalesce(measure_name, '') not in (
            'transparency', 'chi2', 'llr', 'pmi', 'phrasal_frequency', 'simplex_frequency'
        )
    )

    select * from scores
    where measure = coalesce(measure_name, measure);
