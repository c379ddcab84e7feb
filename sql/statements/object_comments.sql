select
    table_name as name,
    comment
from duckdb_tables()
where database_name = current_database()
union all
select
    view_name as name,
    comment
from duckdb_views()
where database_name = current_database() and not internal
union all
select
    function_name as name,
    comment
from duckdb_functions()
where database_name = current_database() and function_type = 'macro';
