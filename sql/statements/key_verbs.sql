-- "Be" is left out, as in the rankings: any prepositional phrase can follow it.
select *
from keyness($a, $b)
where verb != 'be'
    and uses_a + uses_b >= $min_frequency
    and abs(llr) >= $min_llr
    and in_frames(frame, $frames)
order by abs(llr) desc, entry, frame;
