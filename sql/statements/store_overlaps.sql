insert into stored_overlaps by name
select
    $counts_id as counts_id,
    * exclude (corpus)
from measured_overlaps
where corpus = 'all'
order by verb, particle;
