select
    name,
    comment
from (
    select
        table_name as name,
        *
    from duckdb_tables()
    union all by name
    select
        view_name as name,
        *
    from duckdb_views()
    union all by name
    select
        function_name as name,
        *
    from duckdb_functions()
)
where database_name = current_database() and schema_name = 'main';
