create view neighbour_overlaps as
select
    corpora.corpus,
    stored.* exclude (counts_id)
from stored_overlaps as stored
inner join corpora using (counts_id)
union all by name
select
    others.corpus,
    measures.*
from (
    select * from corpora
    where corpus != 'all' and counts_id != counts_of('all')
) as others, measure_overlaps(others.counts_id) as measures;

comment on view neighbour_overlaps is
'The thesaurus measures of McCarthy, Keller and Carroll (2003). Stored for "all", else computed now.';
