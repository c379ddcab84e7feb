-- A sense is the same in every corpus, so its meaning comes from the paraphrases of all its uses.
create macro pv_define.sense_counts(corpus_name) as table
    with by_frame as (
        select
            *,
            sum(summable(weight / 1024)) over (partition by entry, sense, frame) as frame_weight
        from pv_helper.scored_rows
        where corpus = corpus_name and sense is not null
    ),

    votes as (
        select
            entry,
            sense,
            paraphrase,
            sum(12 // place) as points
        from (
            select
                entry,
                sense,
                unnest(paraphrases) as paraphrase,
                generate_subscripts(paraphrases, 1) as place
            from pv_data.sampled_uses
            inner join pv_data.use_vectors using (use_id)
            where sense > 0
        )
        group by entry, sense, paraphrase
        having count(*) > 1
        qualify points >= 0.7 * max(points) over (partition by entry, sense)
    ),

    meanings as (
        select
            entry,
            sense,
            array_to_string(list(paraphrase order by points desc, paraphrase asc)[:2], ' or ')
                as meaning
        from votes
        group by all
    )

    select
        unnest(min(struct_pack(verb, particle, preposition))),  -- noqa: AL03
        sense,
        arg_max(frame, (frame_weight, frame)) as frame,
        count(*) as uses,
        sum(summable(weight / 1024)) / sum(sum(summable(weight / 1024))) over (partition by entry)
            as share,
        pv_helper.sample_mean(transparency, weight) as transparency,
        pv_helper.sample_mean(selection, weight) as selection,
        min(meaning) as meaning
    from by_frame
    left join meanings using (entry, sense)
    group by entry, sense
    order by all;

create view senses as
with counts as (
    select
        *,
        entry_name(verb, particle, preposition) as entry
    from pv_cache.sense_counts
),

labels as (
    select
        cache_key,
        verb,
        entry_name(verb, particle, preposition) as entry,
        sense,
        array_to_string(arg_min(argument, place, 4), ', ') as label
    from pv_cache.sense_words
    where not starts_with(argument, '<hidden')
    group by all
)

select
    corpus,
    entry,
    verb,
    sense,
    share,
    uses,
    case
        when sense = 0 then 'other uses'
        else nullif(concat_ws(': ', meaning, label), '')
    end as label,
    frame,
    transparency,
    selection,
    meaning
from counts
inner join corpora using (cache_key)
left join labels using (cache_key, verb, entry, sense);

comment on view senses is 'One row per corpus, multiword verb and sense, after `pvduck embed`.';
comment on column senses.entry is 'The multiword verb as one string.';
comment on column senses.sense is
'Numbers the senses of an entry from 1, alike in every corpus. 0 is for all other uses.';
comment on column senses.share is 'Its estimated share of the entry''s uses in the corpus.';
comment on column senses.uses is 'How many of the uses that were read have this sense.';
comment on column senses.label is
'A verb that may mean the same, if one was found, and words that are typical of it.';
comment on column senses.meaning is 'The start of the label: verbs that may mean the same.';
comment on column senses.frame is 'Its commonest frame.';
comment on column senses.transparency is 'The mean over its uses, for a phrasal verb: 0 to 10.';
comment on column senses.selection is 'The mean over its uses, with a preposition: 0 to 1.';
