insert into stored_neighbours by name
with block as (
    select
        counts_id,
        entry_id
    from stored_entries
    where counts_id = $counts_id and entry_id between $first and $last
)

select * from nearest_neighbours('block');
