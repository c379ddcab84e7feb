select
    case when schema_name = 'main' then table_name else schema_name || '.' || table_name end
        as relation,
    column_name,
    comment
from duckdb_columns()
where database_name = current_database()
order by relation, column_index;
