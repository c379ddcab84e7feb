-- Baldwin (2005), equations 6 and 7: the skew divergence D(r || alpha q + (1 - alpha) r) between
-- the objects of a pair, q = P(N|V,P), and of its preposition, r = P(N|P). `--by skew` takes 0.5.
create macro skew_divergences(alpha) as table
    select
        corpus,
        verb,
        preposition,
        -- The nouns that never follow the pair have no row. Each adds r ln(1 / (1 - alpha)).
        sum(summable(p_given_preposition * (
            ln(1 - alpha::double)
            - ln(alpha * p_given_pair / p_given_preposition + 1 - alpha)
        ))) - ln(1 - alpha::double) as skew
    from object_distribution
    group by corpus, verb, preposition;

create macro pv_define.skews(corpus_name) as table
    select * exclude (corpus)
    from skew_divergences(0.5)
    where corpus = corpus_name
    order by verb, preposition;

-- Baldwin (2005), section 3: how far the objects of the pair diverge from those of the
-- preposition in general. Null for a pair without an object.
create macro skew_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        skews.skew as score
    from query_table(candidates)
    inner join corpora using (corpus)
    left join pv_cache.skews using (cache_key, verb, preposition);
