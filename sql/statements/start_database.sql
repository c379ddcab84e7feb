insert into settings values ('format_version', $format_version::varchar);

insert into corpora values ('all', 'all', null, 0);
