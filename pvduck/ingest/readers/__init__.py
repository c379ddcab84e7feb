"""Turn corpus files, folders and archives into batches of one token frame."""

from pvduck.ingest.readers.frame import TOKEN_SCHEMA, Batch, Document, Source
from pvduck.ingest.readers.listing import Listing, find_sources
from pvduck.ingest.readers.options import ReadOptions

__all__ = ["TOKEN_SCHEMA", "Batch", "Document", "Listing", "ReadOptions", "Source", "find_sources"]
