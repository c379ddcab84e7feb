-- Phrasal verbs, ranked by one of the view "measures".
-- Largest first. A verb with too little evidence for the measure is left out, and so is "be".
-- Parser errors pile up as a corpus grows, so a null min_frequency asks for one use in three
-- million tokens. "Depend on" is such an error too: its "on" is a preposition twenty times as
-- often.
create macro rank_phrasal(measure_name, min_frequency) as table
    select
        corpus,
        row_number() over (
            partition by corpus
            order by scores.score desc, summaries.uses desc, verb asc, particle asc
        ) as rank,
        verb,
        particle,
        scores.score,
        summaries.uses as frequency,
        ingredients.* exclude (corpus, verb, particle, uses, transparency),
        summaries.frames
    from measure_by(measure_name) as scores
    inner join frame_summaries as summaries using (corpus, verb, particle)
    left join transparency as ingredients using (corpus, verb, particle)
    inner join corpus_sizes using (corpus)
    anti join frames as rival
        on
            scores.corpus = rival.corpus
            and scores.verb = rival.verb
            and scores.particle = rival.preposition
            and rival.frame = 'V P NP' and rival.uses > 20 * summaries.uses
    where
        verb != 'be' and summaries.uses >= coalesce(
            min_frequency, greatest(default_min_frequency(), corpus_sizes.tokens // 3000000)
        )
    order by corpus, rank;
