-- Within each group of `compared`, the old units (files or documents) of whose runs of three words
-- one new unit has half, and at least $minimum. A run that several units of one side have tells
-- nothing, and leaving it out keeps the work linear.
with spelled as (
    select
        document_id,
        token_id,
        lower(form) as word
    from pv_data.token_codes
    semi join compared using (document_id)
    inner join pv_data.words using (word_id)
    where regexp_matches(form, '[\pL\pN]')
),

runs as (
    select
        document_id,
        hash(lag(word) over in_order, word, lead(word) over in_order) as run
    from spelled
    window in_order as (partition by document_id order by token_id)
),

telling as materialized (
    select
        group_id,
        is_new,
        run,
        min(unit_id) as unit_id
    from runs
    inner join compared using (document_id)
    group by group_id, is_new, run
    having min(unit_id) = max(unit_id)
),

shared as (
    select
        olds.unit_id as old_id,
        news.unit_id as new_id,
        count(*) as runs
    from telling as olds
    left join telling as news
        on olds.group_id = news.group_id and olds.run = news.run and news.is_new
    where not olds.is_new
    group by all
)

select
    old_id,
    new_id
from shared
qualify runs >= greatest($minimum, sum(runs) over (partition by old_id) / 2) and new_id is not null
order by old_id, new_id;
