create or replace temp table verb_pairs (entry_id integer, packed bigint);
