-- Baldwin (2005), section 3: the object of a prepositional verb can be moved away,
-- which leaves the preposition at the end of its clause ("the book Kim referred to.").
create view stranded_counts as
select
    corpus,
    verb,
    preposition,
    stranded,
    distance_0 as adjacent
from pair_counts
where distance_0 > 0 or stranded > 0;

comment on view stranded_counts is 'One row per corpus and adjacent verb-preposition pair.';
comment on column stranded_counts.adjacent is
'Uses with the preposition right after the verb chunk.';
