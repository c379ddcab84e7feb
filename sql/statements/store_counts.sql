insert into stored_totals by name
select
    $counts_id as counts_id,
    *
from tally_totals($corpus);

insert into stored_verbs by name
select
    $counts_id as counts_id,
    *
from tally_verbs($corpus);

insert into stored_prepositions by name
select
    $counts_id as counts_id,
    *
from tally_prepositions($corpus);

insert into stored_pairs by name
select
    $counts_id as counts_id,
    *
from tally_pairs($corpus);

insert into stored_objects by name
select
    $counts_id as counts_id,
    *
from tally_objects($corpus);

insert into stored_three_word_verbs by name
select
    $counts_id as counts_id,
    *
from tally_three_word_verbs($corpus);

insert into stored_frames by name
select
    $counts_id as counts_id,
    *
from tally_frames($corpus);

insert into stored_entries by name
select
    $counts_id as counts_id,
    *
from tally_entries($corpus);

insert into stored_arguments by name
select
    $counts_id as counts_id,
    *
from tally_arguments($corpus);

insert into stored_contexts by name
select
    $counts_id as counts_id,
    *
from tally_contexts($corpus);

insert into stored_skews by name
select
    $counts_id as counts_id,
    * exclude (corpus)
from skew_divergences(0.5)
where corpus = $corpus
order by verb, preposition;
