-- Every way to read the entries as lemma ids, with 0 for "none": "out of" may be one word or two.
-- In DuckDB 1.4, an empty list joins to null.
create macro pv_helper.entry_ids(entry_names) as table
    with readings as (
        select
            entry,
            string_split(entry, ' ') as parts,
            parts[1] as verb,
            coalesce(array_to_string(parts[2:cut], ' '), '') as particle,
            coalesce(array_to_string(parts[cut + 1:], ' '), '') as preposition
        from (
            select
                entry,
                unnest(range(1, len(string_split(entry, ' ')) + 1)) as cut
            from (select distinct unnest(entry_names::varchar[]) as entry)
        )
    ),

    ids as materialized (
        select
            lemma,
            lemma_id
        from pv_data.lemmas
        where lemma in (select unnest([verb, particle, preposition]) from readings) and lemma != ''
        union all
        select
            '' as lemma,
            0 as lemma_id
    )

    select
        readings.entry,
        verbs.lemma_id as verb_id,
        particles.lemma_id as particle_id,
        prepositions.lemma_id as preposition_id
    from readings
    inner join ids as verbs on readings.verb = verbs.lemma
    inner join ids as particles on readings.particle = particles.lemma
    inner join ids as prepositions on readings.preposition = prepositions.lemma;
