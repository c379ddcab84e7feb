-- The thesaurus of McCarthy et al. (2003) has no prepositional verbs. This weighs the arguments of
-- each entry in a table or CTE with the columns of arguments_of() as Lin (1998) does, taking the
-- preposition's object for the verb's, and compares it with the verbs of that thesaurus.
create macro pv_helper.prepositional_neighbours(corpus_name, arguments_table, most := 500) as table
    with counts as not materialized (
        select * from pv_cache.argument_counts
        where cache_key = counts_of(corpus_name)
    ),

    by_relation as (
        select
            relation,
            sum(uses)::double as relation_uses
        from counts
        group by relation
    ),

    features as (
        select
            relation,
            form,
            arg_max(feature_id, (argument_uses, feature_id)) as feature_id,
            sum(argument_uses)::double as form_uses
        from (
            select distinct on (feature_id)
                relation,
                feature_id,
                argument_uses,
                pv_helper.argument_form(argument, relation) as form
            from counts
            where form in (select argument from query_table(arguments_table))
        )
        group by relation, form
    ),

    own as (
        select
            * replace (replace(relation, 'adjacent ', '') as relation),
            dense_rank() over (order by entry) as entry_number,  -- far quicker to group by
            sum(uses) over (partition by entry, relation)::double as verb_uses
        from query_table(arguments_table)
    ),

    weights as (
        select
            counts_of(corpus_name) as cache_key,
            own.entry_number,
            features.feature_id,
            lin_weight(
                own.uses, own.verb_uses, own.uses + features.form_uses, by_relation.relation_uses
            ) as weight,
            sum(weight) over (partition by own.entry_number) as total_weight
        from own
        inner join features on own.relation = features.relation and own.argument = features.form
        inner join by_relation on own.relation = by_relation.relation
        where own.verb_uses >= thesaurus_minimum()
    ),

    numbered as materialized (
        select distinct
            entry_number,
            entry,
            split_part(entry, ' ', 1) as verb
        from own
    ),

    names as (
        select * from pv_cache.thesaurus_entries
        where cache_key = counts_of(corpus_name)
    ),

    -- The entry's own verb is left out, since its counts include these very uses.
    lists as (
        select
            entry_number,
            max(pv_helper.packed_neighbour(similarity, neighbour_id), most) as nearest
        from pv_helper.lin_similarity('weights')
        anti join (
            select
                entry_number,
                entry_id as neighbour_id
            from numbered
            inner join names using (verb)
        ) as own_verbs using (entry_number, neighbour_id)
        group by entry_number
    )

    select
        numbered.entry,
        nearest.rank::bigint as rank,
        entry_name(names.verb, names.particle, null) as neighbour,
        nearest.similarity
    from pv_helper.unpacked_neighbours('lists') as nearest
    inner join numbered using (entry_number)
    inner join names on nearest.neighbour_id = names.entry_id;
