-- The thesaurus of "all" is stored. For another corpus, only the verbs asked for are computed.
create view neighbour_lists as
with others as (
    select * from thesaurus_entries
    where corpus != 'all' and counts_id != counts_of('all')
)

select *
from thesaurus_entries
inner join stored_neighbours using (counts_id, entry_id)
union all by name
select * from nearest_neighbours('others')
where corpus != 'all';

comment on view neighbour_lists is 'The view "neighbours", with ids in place of names.';
