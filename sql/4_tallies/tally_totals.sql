create macro tally_totals(corpus_name) as table
    select
        count(*) as documents,
        coalesce(sum(sentences), 0) as sentences,
        coalesce(sum(tokens), 0) as tokens,
        coalesce(sum(chunks), 0) as chunks,
        coalesce(sum(ceil(tokens / part_size)), 0) as parts,
        case when bool_or(is_segmented) then 'segment' else 'document' end as part_unit
    from corpus_parts(corpus_name);
