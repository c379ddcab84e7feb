create macro entry_name(verb, particle, preposition) as concat_ws(' ', verb, particle, preposition);

comment on function entry_name is 'A multiword verb as one string, such as "put up with".';
