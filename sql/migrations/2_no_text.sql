-- Format 2, in a snapshot without text: its counts cannot be made again, so they move.
create schema pv_cache;

create table pv_cache.corpus_sizes as
select * rename (counts_id as cache_key) from stored_totals;

create table pv_cache.verb_counts as
select * rename (counts_id as cache_key) from stored_verbs;

create table pv_cache.preposition_heads as
select * rename (counts_id as cache_key) from stored_prepositions;

create table pv_cache.object_distribution as
select * rename (counts_id as cache_key) from stored_objects;

create table pv_cache.frame_counts as
select * rename (counts_id as cache_key) from stored_frames;

create table pv_cache.thesaurus_entries as
select * rename (counts_id as cache_key) from stored_entries;

create table pv_cache.argument_counts as
select * rename (counts_id as cache_key) from stored_arguments;

create table pv_cache.context_cosines as
select * rename (counts_id as cache_key) from stored_contexts;

create table pv_cache.neighbour_lists as
select
    counts_id as cache_key,
    entry_id,
    list((similarity * 1e12)::bigint * 4194304 + (4194303 - neighbour_id) order by rank) as nearest
from stored_neighbours
group by counts_id, entry_id;

create table pv_cache.neighbour_overlaps as
select * rename (counts_id as cache_key) from stored_overlaps;

create table pv_cache.skews as
select * rename (counts_id as cache_key) from stored_skews;

create table pv_cache.distance_counts as
select * exclude (stranded) rename (counts_id as cache_key) from stored_pairs;

create table pv_cache.stranded_counts as
select
    counts_id as cache_key,
    verb,
    preposition,
    stranded,
    distance_0 as adjacent
from stored_pairs
where distance_0 > 0 or stranded > 0;

-- Format 1 knows only the range, so this takes the uses to be spread evenly within it.
create table pv_cache.frame_clumping as
select
    counts_id as cache_key,
    verb,
    particle,
    preposition,
    frame,
    round(uses * (1 / range - 1 / parts), 1) as clumping
from stored_frames
inner join stored_totals using (counts_id)
where uses >= 3 and clumping > 1;

-- Format 1 has no vectors, so these stay empty.
create table pv_cache.context_means (
    cache_key integer,
    verb varchar,
    particle varchar,
    frame varchar,
    read bigint,
    context double,
    clear double,
    clearest double,
    preposition varchar,
    same_verb double
);

create table pv_cache.sense_counts (
    cache_key integer,
    verb varchar,
    particle varchar,
    preposition varchar,
    sense integer,
    frame varchar,
    uses bigint,
    share double,
    transparency double,
    selection double,
    meaning varchar
);

create table pv_cache.sense_words (
    cache_key integer,
    verb varchar,
    particle varchar,
    preposition varchar,
    sense integer,
    place bigint,
    argument varchar,
    uses bigint
);

drop table stored_arguments;
drop table stored_contexts;
drop table stored_entries;
drop table stored_frames;
drop table stored_neighbours;
drop table stored_objects;
drop table stored_overlaps;
drop table stored_pairs;
drop table stored_prepositions;
drop table stored_skews;
drop table stored_three_word_verbs;
drop table stored_totals;
drop table stored_verbs;
