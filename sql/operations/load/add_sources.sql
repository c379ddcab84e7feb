insert into sources by name select * from new_sources;

insert into pv_data.source_documents by name select * from new_items;
