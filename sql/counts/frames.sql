-- Baldwin (2005), section 2.1: a mobile preposition can be passivised, fronted or parted from its
-- verb, and a fixed one ("come across") cannot. One use in twenty is allowed for tagging errors.
-- A parted use is often such an error, so without a passive or fronted one it takes three.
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
        when
            (passive + uses - direct) * 20 >= uses and (passive + fronted > 0 or uses - direct >= 3)
            then 'mobile'
        when uses >= 50 then 'fixed'
    end as mobility
from pv_cache.frame_counts
inner join corpora using (cache_key);

comment on view frames is 'One row per corpus, multiword verb and frame. Each use is in one frame.';
comment on column frames.entry is 'The multiword verb as one string.';
comment on column frames.split_share is
'The share of active uses with the object before the particle.';
comment on column frames.mobility is 'For V P NP: mobile, fixed, or null if the uses are too few.';
comment on column frames.range is
'In how many parts of the corpus it occurs: documents, or segments if those are few.';
comment on column frames.split is 'The uses with the object between verb and particle.';
comment on column frames.stranded is
'The uses in which the preposition has lost its object: "the book she asked for".';
comment on column frames.fronted is
'The uses with the preposition before the verb: "to which she referred".';
