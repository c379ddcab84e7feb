-- The terms that selection_weights() applies to. The small constants keep a zero finite.
create macro pv_helper.selection_terms(
    rate, spread, surprise, adjacency, pronouns, motion, marker
) as [
    1.0::double,
    ln(rate + 0.002),
    ln(spread + 0.002),
    surprise,
    adjacency,
    ln(pronouns + 0.01),
    sqrt(motion),
    marker::integer
];

-- How surely a verb selects a preposition: a logistic function of evidence from the corpus alone.
-- Shares start from a prior that counts as ten uses, so that a rare pair is never extreme.
create view selection as
with ingredients as (
    select
        corpora.corpus,
        frames.verb,
        frames.particle,
        frames.preposition,
        frames.frame,
        frames.uses,
        lower_bound(
            frames.direct - frames.times,
            greatest(
                frames.direct,
                verbs.uses
                - case when frames.frame = 'V P NP' then verbs.passive - frames.passive else 0 end
            )
        ) as rate,
        frames.range / totals.parts as spread,
        frames.surprise / (frames.nouns + 10) as surprise,
        shrunk_share(frames.direct, frames.uses, 0.7, 10) as adjacency,
        shrunk_share(frames.pronouns, frames.direct, 0.05, 10) as pronouns,
        shrunk_share(verbs.directional, verbs.uses, 0.01, 10) as motion,
        is_grammaticised(frames.preposition) as marker
    from pv_cache.frame_counts as frames
    inner join corpora using (cache_key)
    inner join pv_cache.corpus_sizes as totals using (cache_key)
    inner join pv_cache.verb_counts as verbs
        on
            frames.cache_key = verbs.cache_key and frames.verb = verbs.verb
            and frames.particle is not distinct from verbs.particle
    where frames.preposition is not null
)

select
    *,
    1 / (1 + exp(-list_dot_product(
        pv_helper.selection_weights(),
        pv_helper.selection_terms(rate, spread, surprise, adjacency, pronouns, motion, marker)
    ))) as selection
from ingredients;

comment on view selection is
'One row per corpus, verb and frame with a preposition, with its score.';
comment on column selection.selection is
'How surely the verb selects the preposition, from 0 to 1.';
comment on column selection.rate is
'A lower bound on the share of the verb''s uses that it directly follows, times and numbers aside.';
comment on column selection.surprise is
'How much rarer its objects are than the preposition''s usual ones, in nats. Adjuncts are low.';
comment on column selection.adjacency is 'The share of uses with nothing before the preposition.';
comment on column selection.spread is 'The share of the corpus''s parts that have the pair.';
comment on column selection.marker is 'Whether the preposition commonly marks complements.';
comment on column selection.pronouns is 'The share of objects that are pronouns or gerunds.';
comment on column selection.motion is
'The share of the verb''s uses that have a directional phrase.';

-- The score of each candidate as a prepositional verb in the frame V P NP.
create macro selection_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        coalesce(plain.selection, 0) as score
    from query_table(candidates)
    left join (
        select * from selection
        where frame = 'V P NP'
    ) as plain using (corpus, verb, preposition);
