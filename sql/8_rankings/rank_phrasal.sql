-- Largest first. A verb with too little evidence for the measure is left out, and so is "be".
create macro rank_phrasal(measure_name, min_frequency) as table
select
    corpus,
    row_number() over (
        partition by corpus order by scores.score desc, summaries.uses desc, verb, particle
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
where summaries.uses >= min_frequency and verb != 'be'
order by corpus, rank;
