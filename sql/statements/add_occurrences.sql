insert into verb_occurrences select * from find_verbs($first_id, $last_id);

insert into preposition_occurrences select * from find_prepositions($first_id, $last_id);
