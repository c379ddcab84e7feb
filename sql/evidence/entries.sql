-- One entry may have several rows: "look up" is both a phrasal and a prepositional verb.
create view entries as
select * exclude (split_share) from frames
union all by name
select
    corpus,
    verb as entry,
    verb,
    'V' as frame,
    uses,
    passive
from verb_counts
where particle is null and uses > 0;

comment on view entries is 'One row per corpus, simplex or multiword verb, and frame.';
comment on column entries.entry is 'The verb as one string, such as "look" or "look for".';
comment on column entries.frame is
'A frame of the view "frames", or V: every use without a particle.';
comment on column entries.uses is 'The number of uses in this frame.';
