-- McCarthy, Keller and Carroll (2003), section 5.1. A measure that compares a phrasal with its
-- simplex is null if the simplex is too rare to have neighbours. Each list is read once, as an
-- array.
create view measured_overlaps as
with names as (
    select
        own.counts_id,
        own.entry_id,
        own.verb,
        own.particle,
        simplex.entry_id as simplex_id
    from stored_entries as own
    left join stored_entries as simplex
        on
            own.counts_id = simplex.counts_id
            and own.verb = simplex.verb
            and simplex.particle is null
),

lists as (
    select
        lists.corpus,
        lists.verb,
        lists.particle,
        list(lists.neighbour_id order by lists.rank) as ids,
        list(names.simplex_id order by lists.rank) as reduced_ids,
        list(names.particle) as particles,
        min(case when names.verb = lists.verb and names.particle is null then lists.rank end)
            as simplex_rank,
        max(
            case when names.verb = lists.verb and names.particle is null then lists.similarity end
        ) as simplex_score
    from neighbour_lists as lists
    inner join names on lists.counts_id = names.counts_id and lists.neighbour_id = names.entry_id
    where
        lists.verb in (
            select verb from stored_entries
            where particle is not null
        )
    group by all
),

paired as (
    select
        *,
        any_value(case when particle is null then ids end) over by_verb as simplex_ids,
        any_value(case when particle is null then particles end) over by_verb as simplex_particles
    from lists
    window by_verb as (partition by corpus, verb)
)

select
    corpus,
    verb,
    particle,
    overlap(ids, simplex_ids, 30) as overlap_30,
    overlap(ids, simplex_ids, 50) as overlap_50,
    overlap(ids, simplex_ids, 100) as overlap_100,
    overlap(ids, simplex_ids, 500) as overlap_500,
    overlap(reduced_ids, simplex_ids, 30) as overlap_s_30,
    overlap(reduced_ids, simplex_ids, 50) as overlap_s_50,
    overlap(reduced_ids, simplex_ids, 500) as overlap_s_500,
    len(list_filter(particles, lambda one: one = particle)) as sameparticle,
    sameparticle
    - len(list_filter(simplex_particles, lambda one: one = particle)) as sameparticle_simplex,
    (place <= 50)::integer as simplex_as_neighbour_50,
    (place <= 500)::integer as simplex_as_neighbour_500,
    place as simplex_rank,
    case when simplex_ids is not null then coalesce(simplex_score, 0) end as simplex_score
from (
    select
        *,
        case when simplex_ids is not null then coalesce(simplex_rank, 501) end as place
    from paired
    where particle is not null
);

comment on view measured_overlaps is
'What neighbour_overlaps stores for "all". Query that instead.';
