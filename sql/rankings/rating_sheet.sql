-- McCarthy, Keller and Carroll (2003), section 4.1: equally many verbs from each of three frequency
-- bands that hold equally many types. A remainder goes to the lowest band, as it does there.
create macro rating_sheet(corpus_name, size, min_frequency, seed) as table
    with banded as (
        select
            verb,
            particle,
            uses as frequency,
            md5(concat_ws(' ', seed, verb, particle)) as draw,
            ntile(3) over (order by uses, verb, particle) as band
        from frame_summaries
        where
            corpus = corpus_name and particle is not null and uses >= min_frequency
            and pv_helper.is_listed(verb)
    )

    select
        verb,
        particle,
        frequency,
        (['low', 'middle', 'high'])[band] as band
    from banded
    qualify
        row_number() over (partition by banded.band order by draw) <= (size + 3 - banded.band) // 3
    order by md5(draw);
