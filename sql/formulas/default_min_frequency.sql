create macro default_min_frequency() as 3;

comment on function default_min_frequency is 'The uses that a verb needs to be ranked by default.';
