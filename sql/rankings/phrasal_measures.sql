-- One measure or, given null, all of them. The thesaurus is left alone unless the measure needs it.
create macro pv_helper.measure_by(measure_name) as table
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
            'frequency' as measure,
            sum(uses) as score
        from frames
        where preposition is null
        group by corpus, verb, particle
        union all
        select * from particle_association
        unpivot (score for measure in (columns(* exclude (corpus, verb, particle))))
        union all
        select * from neighbour_overlaps
        unpivot (score for measure in (columns(* exclude (corpus, verb, particle))))
        where coalesce(measure_name, '') not in (
            'transparency', 'frequency', 'chi2', 'llr', 'pmi',
            'phrasal_frequency', 'simplex_frequency'
        )
    )

    select * from scores
    where measure = coalesce(measure_name, measure);

create view phrasal_measures as
select * from pv_helper.measure_by(null);

comment on view phrasal_measures is
'One row per corpus, phrasal verb and measure that it has a score for.';
comment on column phrasal_measures.score is 'The value of the measure.';
