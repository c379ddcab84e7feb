-- The subjects and objects that two verbs have in common. The shares add up to their similarity.
create macro shared_arguments(corpus_name, first_verb, second_verb) as table
    with weights as materialized (
        select
            entry_name(verb, particle, null) as entry,
            relation,
            argument,
            uses,
            weight,
            total_weight
        from pv_cache.argument_counts
        where
            cache_key = counts_of(corpus_name) and weight is not null
            and verb in (split_part(first_verb, ' ', 1), split_part(second_verb, ' ', 1))
            and entry in (first_verb, second_verb)
    )

    select
        relation,
        argument,
        firsts.uses,
        seconds.uses as other_uses,
        (firsts.weight + seconds.weight) / (firsts.total_weight + seconds.total_weight) as share
    from weights as firsts
    inner join weights as seconds using (relation, argument)
    where firsts.entry = first_verb and seconds.entry = second_verb
    order by share desc, relation asc, argument asc;
