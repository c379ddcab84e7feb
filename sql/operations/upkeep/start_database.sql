insert into settings values ('format_version', $format_version::varchar);

insert into corpora values ('all', 'all', null, 0);

insert into pv_data.next_ids values (0, 0, 0, 0, 1, 1);
