-- This runs before a file is trusted, so it calls nothing that the file could redefine.
select distinct
    database_name,
    schema_name,
    function_name,
    function_type
from system.main.duckdb_functions()
union all
select
    database_name,
    schema_name,
    type_name,
    'type' as function_type
from system.main.duckdb_types()
where not internal or database_name = 'system';
