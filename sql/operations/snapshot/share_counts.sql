-- What any snapshot takes. With "all" among $corpora, it takes every corpus. Otherwise "all" is
-- what went in, and a subcorpus becomes a plain corpus. The conditions of a subcorpus never go in,
-- as they may name documents that are gone.
create temp table shared_corpora as
select
    corpus,
    kind,
    null::varchar as definition,
    cache_key
from corpora
where list_contains($corpora::varchar[], 'all')
union all
select *
from (
    select
        'all' as corpus,
        'all' as kind,
        null as definition,
        $cache_key as cache_key
    union all
    select
        corpus,
        'loaded' as kind,
        null as definition,
        cache_key
    from corpora
    where list_contains($corpora::varchar[], corpus)
)
where not list_contains($corpora::varchar[], 'all');

create temp table chosen_corpora as
select unnest($corpora::varchar[]) as corpus;

create temp view shared_settings as
select * from settings
where setting = 'format_version';

create temp view shared_decisions as
select * from decisions
order by all;

-- Without text, nothing tells which files a corpus came from. share_text.sql does better.
create temp table shared_sources as
select * from sources
where 'all' in (select corpus from chosen_corpora);
