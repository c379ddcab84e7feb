create table settings (
    setting varchar not null,
    value varchar not null
);

comment on table settings is 'The format version of this file, and how its numbers were made.';
comment on column settings.setting is 'The name of the setting.';
comment on column settings.value is 'Its value, as text.';
