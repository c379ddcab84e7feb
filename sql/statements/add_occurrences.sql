insert into verb_occurrences by name select * from find_verbs($first_id, $last_id);

insert into preposition_occurrences by name select * from attach_prepositions($first_id, $last_id);
