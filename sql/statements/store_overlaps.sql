insert into stored_overlaps by name
select $counts_id as counts_id, * from measure_overlaps($counts_id);
