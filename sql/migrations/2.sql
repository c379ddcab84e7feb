-- Format 2, in any file: a table's text column, and the options that a file was read with.
alter table sources add column text_column varchar;

alter table sources add column options varchar;
