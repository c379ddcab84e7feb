-- This runs before a file is trusted, so it calls nothing that the file could redefine.
select
    database_name,
    schema_name,
    table_name,
    'table' as kind
from system.main.duckdb_tables()
union all
select
    database_name,
    schema_name,
    view_name,
    'view' as kind
from system.main.duckdb_views();
