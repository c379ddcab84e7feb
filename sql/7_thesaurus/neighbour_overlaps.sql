create view neighbour_overlaps as
select
    corpora.corpus,
    stored.* exclude (counts_id)
from stored_overlaps as stored
inner join corpora using (counts_id)
union all by name
select * from measured_overlaps
where corpus != 'all' and corpus in (
    select corpus from corpora
    where counts_id != counts_of('all')
);

comment on view neighbour_overlaps is
'The thesaurus measures of McCarthy et al. (2003). Stored for "all", else computed now.';
