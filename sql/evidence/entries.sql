-- One entry may have several rows: "look up" is both a phrasal and a prepositional verb.
create view entries as
select
    corpus,
    entry,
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
    mobility
from frames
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
