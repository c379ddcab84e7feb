-- With a constant method, DuckDB computes that method's column and no other.
create macro score_by(method_name, verbs, prepositions, min_frequency, pooled) as table
    select
        corpus,
        verb,
        preposition,
        case method_name
            when 'frequency' then within_four::double
            when 'dice' then dice
            when 'pmi' then pmi
            when 'chi2_unsigned' then chi2_unsigned
            when 'llr_unsigned' then llr_unsigned
            when 'stranded' then stranded
            when 'distance_frequency' then distance_frequency
            when 'distance_ratio' then distance_ratio
            when 'skew' then skew
            when 'combined' then combined
            when 'chi2' then chi2
            when 'llr' then llr
            when 'log_dice' then log_dice
            when 'selection' then selection
        end as score,
        distance_0 as frequency,
        rate,
        spread,
        surprise,
        adjacency,
        pronouns,
        motion,
        marker
    from method_scores(verbs, prepositions, min_frequency, pooled);
