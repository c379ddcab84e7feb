insert into settings values
('format_version', $format_version::varchar),
('thesaurus_minimum', thesaurus_minimum()::varchar),
('default_min_frequency', default_min_frequency()::varchar);

insert into corpora values ('all', 'all', null, 0);
