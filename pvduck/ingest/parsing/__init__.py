"""Parse plain text with spaCy: in this process, on local cores, or on a Dask cluster."""
