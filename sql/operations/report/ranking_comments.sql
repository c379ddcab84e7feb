select
    column_name,
    comment
from duckdb_columns()
where database_name = current_database() and table_name = $view and comment is not null;
