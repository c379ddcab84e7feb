-- A parser misses some objects and invents others, so nearly every frequent phrasal verb shows both
-- frames. The commoner one counts. The other needs three uses, and surely 15% of them all.
create view attested_frames as
select
    corpus,
    verb,
    particle,
    frame,
    uses
from frames
where preposition is null
window phrasal_verb as (partition by corpus, verb, particle)
qualify
    row_number() over (phrasal_verb order by uses desc, frame desc) = 1
    or (uses >= 3 and lower_bound(uses, sum(uses) over phrasal_verb) >= 0.15);

comment on view attested_frames is
'The frames (V Prt, V Prt NP) in which a phrasal verb is too common for a parser''s error.';
