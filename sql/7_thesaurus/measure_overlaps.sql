-- McCarthy, Keller and Carroll (2003), section 5.1. A measure that compares a phrasal with its simplex
-- is null if the simplex is too rare to have neighbours.
create macro measure_overlaps(counts) as table
with lists as materialized (select * from neighbour_lists(counts)),

listed as materialized (
    select entry_id, verb, particle
    from stored_entries
    -- DuckDB 1.4 cannot run a semi join here, once for each corpus.
    inner join (select distinct entry_id from lists) as with_neighbours using (entry_id)
    where counts_id = counts
),

entries as materialized (
    select
        listed.*,
        simplex.entry_id as simplex_id
    from listed
    left join (select * from listed where particle is null) as simplex using (verb)
),

phrasal_lists as materialized (
    select
        lists.*,
        phrasals.simplex_id,
        neighbours.simplex_id as reduced_id,
        neighbours.particle = phrasals.particle as has_particle
    from lists
    inner join entries as phrasals using (entry_id)
    inner join entries as neighbours on lists.neighbour_id = neighbours.entry_id
    where phrasals.particle is not null
),

whole as (
    select
        own.entry_id,
        count(*) filter (where greatest(own.rank, simplex.rank) <= 30 and simplex.rank > 0) as overlap_30,
        count(*) filter (where greatest(own.rank, simplex.rank) <= 50 and simplex.rank > 0) as overlap_50,
        count(*) filter (where greatest(own.rank, simplex.rank) <= 100 and simplex.rank > 0) as overlap_100,
        count(simplex.rank) as overlap_500,
        count(*) filter (where own.has_particle) as sameparticle,
        coalesce(min(own.rank) filter (where own.neighbour_id = own.simplex_id), 501) as simplex_rank,
        coalesce(max(own.similarity) filter (where own.neighbour_id = own.simplex_id), 0) as simplex_score
    from phrasal_lists as own
    left join lists as simplex
        on own.simplex_id = simplex.entry_id and own.neighbour_id = simplex.neighbour_id
    group by own.entry_id
),

-- "Walk up" and "walk down" both reduce to "walk", which counts once, at its better rank.
reduced as (
    select
        own.entry_id,
        count(*) filter (where greatest(own.rank, simplex.rank) <= 30) as overlap_s_30,
        count(*) filter (where greatest(own.rank, simplex.rank) <= 50) as overlap_s_50,
        count(*) as overlap_s_500
    from (
        select entry_id, simplex_id, reduced_id, min(rank) as rank from phrasal_lists group by all
    ) as own
    inner join lists as simplex
        on own.simplex_id = simplex.entry_id and own.reduced_id = simplex.neighbour_id
    group by own.entry_id
),

particles_near as (
    select lists.entry_id as simplex_id, entries.particle, count(*) as neighbours
    from lists
    inner join entries on lists.neighbour_id = entries.entry_id
    where entries.particle is not null
    group by all
),

scores as (
    select
        entries.* exclude (entry_id),
        whole.* exclude (entry_id),
        coalesce(reduced.overlap_s_30, 0) as overlap_s_30,
        coalesce(reduced.overlap_s_50, 0) as overlap_s_50,
        coalesce(reduced.overlap_s_500, 0) as overlap_s_500,
        whole.sameparticle - coalesce(particles_near.neighbours, 0) as sameparticle_simplex,
        (whole.simplex_rank <= 50)::integer as simplex_as_neighbour_50,
        (whole.simplex_rank <= 500)::integer as simplex_as_neighbour_500
    from entries
    inner join whole using (entry_id)
    left join reduced using (entry_id)
    left join particles_near using (simplex_id, particle)
)

select * exclude (simplex_id) from scores
where simplex_id is not null
union all by name
select verb, particle, sameparticle from scores
where simplex_id is null
order by verb, particle;
