-- Lin (1998): the similarity of two verbs is the sum of both verbs' weights on the features that
-- they share, over the sum of all their weights. This compares the verbs of the thesaurus with
-- those in a table of weights. Its other columns are carried along, so a filter on them is applied
-- before the work.
create macro pv_helper.lin_similarity(
    weights_table, others_table := 'pv_cache.argument_counts'
) as table
    select
        own.* exclude (feature_id, weight, total_weight),
        other.entry_id as neighbour_id,
        sum(own.weight + other.weight) / min(own.total_weight + other.total_weight) as similarity
    from query_table(others_table) as other
    inner join query_table(weights_table) as own using (cache_key, feature_id)
    where own.weight is not null and other.weight is not null and other.entry_id is not null
    group by all;
