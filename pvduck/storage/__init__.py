"""Open, fill, maintain and copy pvduck's DuckDB files."""
