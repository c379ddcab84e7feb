-- The frames in which each phrasal verb is accepted, if the reviewer names none.
select
    entry_name(verb, particle, null) as entry,
    list(frame) as frames
from attested_frames
where corpus = $corpus
group by all;
