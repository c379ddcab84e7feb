-- Each measure of the thesaurus is a function of two lists: the neighbours of a phrasal verb, and
-- those of its simplex. One that needs the second is null if the simplex is too rare to have any.
create view measured_overlaps as
with names as (
    select
        own.cache_key,
        own.entry_id,
        own.verb,
        own.particle,
        simplex.entry_id as simplex_id
    from pv_cache.thesaurus_entries as own
    left join pv_cache.thesaurus_entries as simplex
        on
            own.cache_key = simplex.cache_key
            and own.verb = simplex.verb
            and simplex.particle is null
),

lists as (
    select
        lists.corpus,
        lists.verb,
        lists.particle,
        lists.entry_id,
        list(
            struct_pack(lists.neighbour_id, names.simplex_id, names.particle, lists.similarity)
            order by lists.rank
        ) as neighbours
    from neighbour_lists as lists
    inner join names on lists.cache_key = names.cache_key and lists.neighbour_id = names.entry_id
    where
        lists.verb in (
            select verb from pv_cache.thesaurus_entries
            where particle is not null
        )
    group by all
),

paired as (
    select
        *,
        any_value(case when particle is null then entry_id end) over by_verb as simplex_id,
        any_value(case when particle is null then neighbours end) over by_verb
            as simplex_neighbours,
        list_transform(neighbours, lambda neighbour: neighbour.neighbour_id) as ids,
        list_transform(simplex_neighbours, lambda neighbour: neighbour.neighbour_id) as simplex_ids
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
    overlap_s(neighbours, simplex_ids, 30) as overlap_s_30,
    overlap_s(neighbours, simplex_ids, 50) as overlap_s_50,
    overlap_s(neighbours, simplex_ids, 500) as overlap_s_500,
    sameparticle(neighbours, particle) as sameparticle,
    sameparticle_simplex(neighbours, simplex_neighbours, particle) as sameparticle_simplex,
    simplex_as_neighbour(ids, simplex_id, 50) as simplex_as_neighbour_50,
    simplex_as_neighbour(ids, simplex_id, 500) as simplex_as_neighbour_500,
    simplex_rank(ids, simplex_id) as simplex_rank,
    simplex_score(neighbours, ids, simplex_id) as simplex_score
from paired
where particle is not null;

comment on view measured_overlaps is
'The definition of neighbour_overlaps, which has the same rows and is faster for "all".';
comment on column measured_overlaps.overlap_30 is
'How many of the phrasal''s top 30 neighbours are also in the top 30 of its verb alone (simplex).';
comment on column measured_overlaps.overlap_50 is 'The same for the top 50.';
comment on column measured_overlaps.overlap_100 is 'The same for the top 100.';
comment on column measured_overlaps.overlap_500 is 'The same for the top 500.';
comment on column measured_overlaps.overlap_s_30 is
'As overlap_30, after the phrasal''s neighbours lose their particles.';
comment on column measured_overlaps.overlap_s_50 is 'The same for the top 50.';
comment on column measured_overlaps.overlap_s_500 is 'The same for the top 500.';
comment on column measured_overlaps.sameparticle is
'How many of the phrasal''s top 500 neighbours have its particle.';
comment on column measured_overlaps.sameparticle_simplex is
'sameparticle, minus the same count among the neighbours of the simplex.';
comment on column measured_overlaps.simplex_as_neighbour_50 is
'1 if the simplex is in the phrasal''s top 50, else 0.';
comment on column measured_overlaps.simplex_as_neighbour_500 is
'1 if the simplex is in the phrasal''s top 500, else 0.';
comment on column measured_overlaps.simplex_rank is
'The rank of the simplex among the phrasal''s neighbours; 501 if absent.';
comment on column measured_overlaps.simplex_score is
'The similarity of the simplex to the phrasal; 0 if it is not in the top 500.';
