-- Which frames of an entry lead it, as the likely lexical ones: "give in" is a phrasal verb, and
-- "were given in the press" only looks like it. A frame with a preposition leads if its selection
-- is at least 0.5, or if it is V P NP and outnumbers the particle ("come across"). One with only a
-- particle leads unless that is a parser's error. If none qualifies, the likeliest one leads.
create macro pv_helper.lexical_frames(corpus_name, entry_names, frame_names) as table
    with scored as (
        select
            chosen.entry,
            chosen.frame,
            chosen.uses,
            sum(case when chosen.frame = 'V P NP' then chosen.uses else 0 end) over by_entry
                as as_preposition,
            sum(case when chosen.preposition is null then chosen.uses else 0 end) over by_entry
                as as_particle,
            case
                when chosen.preposition is null
                    then (not pv_helper.is_false_particle(as_particle, as_preposition))::integer
                when chosen.frame = 'V P NP' and as_particle between 1 and as_preposition then 1
                else scores.selection
            end as score
        from pv_helper.chosen_entries(corpus_name, entry_names, null) as chosen
        left join (
            select
                entry_name(verb, particle, preposition) as entry,
                frame,
                selection
            from selection
            where corpus = corpus_name and pv_helper.within_verbs_of(verb, entry_names)
        ) as scores using (entry, frame)
        window by_entry as (partition by chosen.entry)
    )

    select
        entry,
        frame,
        uses,
        score >= 0.5 or row_number() over (partition by entry order by score desc, frame asc) = 1
            as leads
    from scored
    where pv_helper.in_frames(frame, frame_names);
