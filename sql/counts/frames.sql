-- Baldwin (2005), section 2.1: a mobile preposition can be passivised ("was referred to") or
-- fronted ("to which she referred"), and a fixed one ("come across") cannot. Stranding tells
-- nothing, as both allow it. Parsers make up a few passives, so the 95% interval for the share of
-- such uses must lie above 0.8% for mobile, and below 1.5% for fixed.
create view frames as
select
    corpus,
    entry_name(verb, particle, preposition) as entry,
    verb,
    particle,
    preposition,
    frame,
    uses,
    range,
    passive,
    split,
    stranded,
    fronted,
    case when frame = 'V Prt NP' then split / nullif(uses - passive, 0) end as split_share,
    case
        when frame != 'V P NP' then null
        when moved >= 3 and lower_bound(moved, uses) >= 0.003 then 'mobile'
        when 500 * moved <= uses and 1 - lower_bound(uses - moved, uses) < 0.015 then 'fixed'
    end as mobility
from (
    select
        *,
        least(passive + fronted, uses) as moved
    from pv_cache.frame_counts
)
inner join corpora using (cache_key);

comment on view frames is 'One row per corpus, multiword verb and frame. Each use is in one frame.';
comment on column frames.entry is 'The multiword verb as one string.';
comment on column frames.split_share is
'The share of active uses with the object before the particle.';
comment on column frames.mobility is
'For V P NP: mobile if it is passivised or fronted, fixed if hardly ever, and null if unsure.';
comment on column frames.range is
'In how many parts of the corpus it occurs: documents, or segments if those are few.';
comment on column frames.split is 'The uses with the object between verb and particle.';
comment on column frames.stranded is
'The uses in which the preposition has lost its object: "the book she asked for".';
comment on column frames.fronted is
'The uses with the preposition before the verb: "to which she referred".';
comment on column frames.uses is 'Its rows in the view "uses".';
