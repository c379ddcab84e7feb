-- The rates of `compared`, which is `series` with two more columns. A share is of the uses in one
-- group whose series are `alike` but for the last key, and have a value of that.
select
    rates.* exclude (entry),
    series_id,
    case when has_value then uses end / nullif(
        sum(case when has_value then uses end) over (partition by value, alike), 0
    ) as share
from rates_of('counted', 'grouped') as rates
inner join compared on rates.entry = series_id;
