-- A file's name is free text, such as a title.
update shared_sources set source = null, location = null;
