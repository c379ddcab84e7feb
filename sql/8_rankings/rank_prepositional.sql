-- Pairs, ranked by one of the view "methods". See candidate_pairs() for the lists.
-- Tied pairs are numbered by frequency and then by the alphabet.
create macro rank_prepositional(method_name, verbs, prepositions, min_frequency) as table
    select
        corpus,
        row_number() over (
            partition by corpus
            order by scores.score desc nulls last, scores.frequency desc, verb asc, preposition asc
        ) as rank,
        verb,
        preposition,
        scores.* exclude (corpus, verb, preposition),
        summaries.frames
    from score_by(method_name, verbs, prepositions, min_frequency, false) as scores
    left join (
        select * from frame_summaries
        where particle is null
    ) as summaries using (corpus, verb, preposition)
    order by corpus, rank;
