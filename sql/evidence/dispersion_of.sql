-- The range of each entry in a table or CTE of uses, and its DP (Gries 2008): half the summed
-- differences between each part's share of the uses and its share of the corpus. Both kinds of
-- share add up to 1, so that is the sum of the positive differences, and parts without a use drop
-- out.
create macro pv_helper.dispersion_of(corpus_name, uses_table) as table
    with by_part as (
        select
            uses.entry,
            part_of(uses.token_id, parts.first_token, parts.part_size) as part,
            least(parts.part_size, parts.first_token + parts.tokens - part) as part_tokens,
            count(*) as hits
        from query_table(uses_table) as uses
        inner join pv_helper.corpus_parts(corpus_name) as parts using (document_id)
        group by all
    ),

    shares as (
        select
            entry,
            hits / sum(hits) over (partition by entry) as observed,
            part_tokens / (
                select tokens from corpus_sizes
                where corpus = corpus_name
            ) as expected
        from by_part
    )

    select
        entry,
        count(*) as range,
        sum(summable(greatest(0, observed - expected))) as dp
    from shares
    group by entry;
