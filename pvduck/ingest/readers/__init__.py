"""Turn corpus files, folders and archives into batches of one token frame."""
