-- What is left of arguments_of() without the text: the subjects and objects of simplex and phrasal
-- verbs, and the objects of a preposition that directly follows its verb.
create macro pv_helper.counted_arguments_of(corpus_name, entry_names, frame_names) as table
    with wanted as materialized (
        select distinct
            entry,
            verb,
            particle,
            preposition
        from pv_helper.chosen_entries(corpus_name, entry_names, frame_names)
        inner join pv_helper.lexical_frames(corpus_name, entry_names, frame_names)
            using (entry, frame)
        where leads
    )

    select
        entry,
        relation,
        pv_helper.argument_form(argument, relation) as argument,
        sum(uses)::bigint as uses,
        sum(argument_uses) as anywhere
    from pv_cache.argument_counts as counts
    inner join
        wanted
        on counts.verb = wanted.verb and counts.particle is not distinct from wanted.particle
    where counts.cache_key = counts_of(corpus_name) and wanted.preposition is null
    group by all
    union all
    select
        entry,
        'adjacent object' as relation,
        pv_helper.argument_form(noun, 'object') as argument,
        sum(uses)::bigint as uses,
        sum(preposition_uses) as anywhere
    from pv_cache.object_distribution
    inner join wanted using (verb, preposition)
    where cache_key = counts_of(corpus_name) and wanted.particle is null and not is_time_word(noun)
    group by all;
