create macro pv_define.neighbour_overlaps(corpus_name) as table
    select * exclude (corpus)
    from measured_overlaps
    where corpus = corpus_name
    order by verb, particle;

create view neighbour_overlaps as
select
    corpora.corpus,
    stored.* exclude (cache_key)
from pv_cache.neighbour_overlaps as stored
inner join corpora using (cache_key)
union all by name
select * from measured_overlaps
where pv_helper.is_on_demand(corpus);

comment on view neighbour_overlaps is
'The measures of McCarthy et al. (2003) for each phrasal verb. Slow for any corpus but "all".';
