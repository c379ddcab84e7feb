-- A ranking with the column "known" after the frequency. Hidden rows leave gaps in the ranks.
with marked as (
    select
        concat_ws(' ', *columns('^(verb|particle|preposition)$')) in (
            select entry from pv_helper.known_entries($known)
            where frame is null or list_contains($frames::varchar[], frame)
        ) as known,
        *
    from ranking
)

select
    columns('^(rank|verb|particle|preposition|score|frequency)$'),
    columns(lambda name: name not similar to 'rank|verb|particle|preposition|score|frequency')
from marked
where not (known and $hide)
order by rank;
