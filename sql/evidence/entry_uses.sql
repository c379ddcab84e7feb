-- The uses that the view "entries" counts, for a list of entries. token_id is the verb, and
-- partner_id the last word of its particle or preposition.
create macro entry_uses(corpus_name, entry_names) as table
    with wanted as materialized (
        select * from pv_helper.entry_ids(entry_names)
    ),

    uses as (
        select * exclude (object_kind)
        from pv_helper.frame_occurrences(corpus_name)
        union all by name
        select
            token_id,
            document_id,
            verb_id,
            'V' as frame,
            is_passive,
            object_id,
            letter_id as verb_letter
        from pv_helper.corpus_verbs(corpus_name)
        where
            particle_id is null and is_main
            and len(list_filter(entry_names::varchar[], lambda name: not contains(name, ' '))) > 0
    )

    select
        wanted.entry,
        uses.* exclude (verb_letter, partner_letter),
        use_id(text_id, first_letter, verb_letter, partner_letter) as use_id
    from uses
    inner join wanted
        on
            uses.verb_id = wanted.verb_id
            and coalesce(uses.particle_id, 0) = wanted.particle_id
            and coalesce(uses.preposition_id, 0) = wanted.preposition_id
    inner join pv_helper.text_ids using (document_id)
    where uses.verb_id in (select unnest(list(verb_id)) from wanted);
