-- The user's files that the database was made from. No output may replace one.
select location from sources
where location != ''
union
select location from pv_data.metadata_files;
