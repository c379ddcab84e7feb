-- A model may have been given as a folder. Without text, a file's name goes too: it is free text.
update shared_sources set
    location = null,
    options = null,
    annotator = regexp_extract(annotator, '[^/\\]*$'),
    source = case when $has_text then source end,
    text_column = case when $has_text then text_column end;
