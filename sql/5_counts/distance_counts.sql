-- Baldwin (2005), section 3: f(V,P,i) pairs a preposition with the nearest verb to its left.
create view distance_counts as
select *
from (
    select
        corpus,
        verb,
        preposition,
        unnest([0, 1, 2, 3, 4]) as distance,
        unnest([distance_0, distance_1, distance_2, distance_3, distance_4]) as frequency
    from pair_counts
)
where frequency > 0;

comment on view distance_counts is 'One row per corpus, verb, preposition and attested distance.';
comment on column distance_counts.distance is 'Chunks between verb and preposition: 0 to 4.';
comment on column distance_counts.frequency is 'The number of uses.';
