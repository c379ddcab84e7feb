with leading_uses as materialized (
    select * from pv_helper.rows_of($corpus, [$entry])
    where frame in (
        select frame from pv_helper.lexical_frames($corpus, [$entry], $frames)
        where leads
    )
)

select * from pv_helper.arguments_of($corpus, 'leading_uses');
