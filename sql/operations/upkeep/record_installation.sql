delete from settings
where setting in (
    'pvduck_version', 'sql_checksum', 'own_names', 'text', 'thesaurus_minimum',
    'default_min_frequency'
);

insert into settings values
('pvduck_version', $version),
('sql_checksum', $checksum),
('text', $text),
('thesaurus_minimum', thesaurus_minimum()::varchar),
('default_min_frequency', default_min_frequency()::varchar),
('own_names', $names);
