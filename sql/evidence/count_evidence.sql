-- The counts in `pvduck show` for a list of entries, a row for each figure. It needs no text.
create macro pv_helper.count_evidence(corpus_name, entry_names, frame_names) as table
    with chosen as materialized (
        select * from pv_helper.chosen_entries(corpus_name, entry_names, frame_names)
    ),

    totals as (
        select
            entry,
            coalesce(sum(uses), 0)::bigint as uses
        from (select distinct unnest(entry_names::varchar[]) as entry)
        left join chosen using (entry)
        group by entry
    ),

    size as (
        select * from corpus_sizes
        where corpus = corpus_name
    ),

    -- The entries that start with a simplex or phrasal verb: "put up with" for "put up".
    longer_verbs as materialized (
        select
            shorter.entry,
            shorter.particle,
            longer.entry as item,
            sum(longer.uses)::bigint as uses
        from (
            select distinct on (entry) * from chosen
            where preposition is null
        ) as shorter
        inner join frames as longer
            on
                shorter.verb = longer.verb and shorter.entry != longer.entry
                and (shorter.particle is null or shorter.particle = longer.particle)
        where longer.corpus = corpus_name
        group by all
    )

    select
        entry,
        'summary' as section,
        1 as place,
        'frequency' as item,
        uses,
        pv_helper.per_million(uses, tokens) as value
    from totals, size
    union all by name
    select
        entry,
        'summary' as section,
        2 as place,
        'parts' as item,
        parts::double as value,
        part_unit as text
    from totals, size
    union all by name
    select
        entry,
        'frame' as section,
        frame,
        unnest([1, 2, 3, 4, 5, 6]) as place,
        unnest(['uses', 'range', 'passive', 'split', 'stranded', 'fronted']) as item,
        unnest([
            uses,
            null,
            passive,
            case when frame = 'V Prt NP' then split end,
            case when preposition is not null then stranded end,
            case when preposition is not null then fronted end
        ]) as uses,
        unnest([null, range::double, null, null, null, null]) as value
    from chosen
    union all by name
    select
        entry,
        'frame' as section,
        frame,
        7 as place,
        'mobility' as item,
        mobility as text
    from chosen
    union all by name
    select
        entry_name(verb, null, preposition) as entry,
        'distance' as section,
        unnest([0, 1, 2, 3, 4]) as place,
        unnest(['0', '1', '2', '3', '4']) as item,
        unnest([distance_0, distance_1, distance_2, distance_3, distance_4]) as uses
    from pair_counts
    where
        corpus = corpus_name
        and verb in (select split_part(entry, ' ', 1) from totals)
        and entry_name(verb, null, preposition) in (select entry from totals)
        and (
            pv_helper.in_frames('V P NP', frame_names)
            or pv_helper.in_frames('V NP P NP', frame_names)
        )
    union all by name
    select
        own.entry,
        'variant' as section,
        1 as place,
        other.entry as item,
        sum(other.uses)::bigint as uses
    from (
        select distinct
            entry,
            verb,
            particle,
            preposition
        from chosen
    ) as own
    inner join frames as other
        on
            own.verb = other.verb and own.particle is not distinct from other.particle
            and own.preposition != other.preposition
            and usual_variant(own.preposition) = usual_variant(other.preposition)
    where other.corpus = corpus_name
    group by own.entry, other.entry
    union all by name
    select
        entry,
        'summary' as section,
        5 as place,
        'in longer verbs' as item,
        sum(uses)::bigint as uses
    from longer_verbs
    where particle is not null
    group by entry
    union all by name
    select
        entry,
        'combination' as section,
        row_number() over (partition by entry order by uses desc, item asc) as place,
        item,
        uses
    from longer_verbs;
