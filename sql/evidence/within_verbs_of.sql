-- Whether a verb lies between the first and last verb of some entries, in the alphabet. DuckDB
-- applies such a range before a view's joins and windows, which it does not do for a subquery.
create macro pv_helper.within_verbs_of(verb, entry_names) as (
    verb between split_part(list_min(entry_names::varchar[]), ' ', 1)
    and split_part(list_max(entry_names::varchar[]), ' ', 1)
);
