-- Phrasal verbs for people to rate, drawn as in McCarthy, Keller and Carroll (2003), section 4.1.
-- The verbs are cut into three equal bands by frequency, and a third of `size` comes from each.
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
