-- The subjects and objects of each entry in a table or CTE of uses. In a frame with a preposition
-- the object is the preposition's, and `anywhere` counts it after that preposition and any word.
-- Names say nothing about a verb, and nor do times after a preposition ("looked for a moment").
create macro pv_helper.arguments_of(corpus_name, uses_table) as table
    with slots as (
        select
            entry,
            'object' as relation,
            coalesce(preposition_id, 0) as slot,
            object_id as lemma_id
        from query_table(uses_table)
        where
            object_is_name is not true and object_kind is distinct from 'number'
            and (preposition_id is null or object_id not in (
                select lemma_id from pv_data.lemmas
                where is_time_word(lemma)
            ))
        union all
        select
            uses.entry,
            'subject' as relation,
            -1 as slot,
            verbs.subject_id as lemma_id
        from (
            select
                token_id,
                subject_id
            from pv_cache.verb_occurrences
            where
                not subject_is_name
                and verb_id in (select unnest(list(distinct verb_id)) from query_table(uses_table))
        ) as verbs
        inner join query_table(uses_table) as uses using (token_id)
    ),

    counts as materialized (
        select
            entry,
            relation,
            slot,
            lemma_id,
            count(*) as uses
        from slots
        where lemma_id is not null
        group by all
    ),

    totals as (
        select distinct
            case when relation = 'subject' then -1 else 0 end as slot,
            lemmas.lemma_id,
            argument_uses as anywhere
        from pv_cache.argument_counts
        inner join pv_data.lemmas on argument_counts.argument = lemmas.lemma
        where
            cache_key = counts_of(corpus_name)
            and verb in (select unnest(list(distinct split_part(entry, ' ', 1))) from counts)
        union all
        select
            preposition_id as slot,
            object_id as lemma_id,
            count(*) as anywhere
        from pv_helper.corpus_prepositions(corpus_name)
        where
            preposition_id in (
                select unnest(list(distinct slot)) from counts
                where slot > 0
            )
        group by preposition_id, object_id
    )

    select
        entry,
        relation,
        pv_helper.argument_form(lemmas.lemma, relation) as argument,
        sum(uses)::bigint as uses,
        sum(anywhere) as anywhere
    from counts
    inner join totals using (slot, lemma_id)
    inner join pv_data.lemmas using (lemma_id)
    group by all;
