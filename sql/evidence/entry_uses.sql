-- The rows of pv_helper.use_rows for a list of entries. A simplex verb has those without a
-- particle.
create macro pv_helper.rows_of(corpus_name, entry_names) as table
    with wanted as materialized (
    -- Going through one list tells the planner that these rows are fewer than the uses.
        select
            unnest(
                list(struct_pack(entry, verb_id, particle_id, preposition_id)), recursive := true
            )
        from pv_helper.entry_ids(entry_names)
    ),

    found as (
        select * from pv_helper.use_rows
        semi join pv_helper.corpus_parts(corpus_name) using (document_id)
        union all by name
        select
            token_id,
            document_id,
            verb_id,
            'V' as frame,
            is_passive,
            object_id,
            object_is_name,
            letter_id as verb_letter
        from pv_helper.corpus_verbs(corpus_name)
        where
            particle_id is null and is_main
            and len(list_filter(entry_names::varchar[], lambda name: not contains(name, ' '))) > 0
    )

    select
        wanted.entry,
        found.*,
        sampled.sense,
        sampled.typicality
    from found
    inner join wanted
        on
            found.verb_id = wanted.verb_id
            and coalesce(found.particle_id, 0) = wanted.particle_id
            and coalesce(found.preposition_id, 0) = wanted.preposition_id
    left join (
        select * from pv_helper.places_of('pv_data.sampled_uses')
        where entry in (select entry from wanted)
    ) as sampled
        on
            wanted.entry = sampled.entry and found.document_id = sampled.document_id
            and found.verb_letter = sampled.verb_letter
            and found.partner_letter = sampled.partner_letter
    where found.verb_id in (select unnest(list(verb_id)) from wanted);

-- A row for each use of the listed verbs, simplex or multiword. token_id is the verb's token, and
-- partner_id the last word of its particle or preposition. A use that was read has its sense.
create macro entry_uses(corpus_name, entry_names) as table
    select
        found.* exclude (object_token, object_kind, object_is_name, verb_letter, partner_letter),
        use_id(text_id, first_letter, verb_letter, partner_letter) as use_id
    from
        pv_helper.rows_of(corpus_name, coalesce(entry_names::varchar[], (
            select list(distinct entry) from entries
            where corpus = corpus_name and entry_names is null
        ))) as found
    inner join pv_helper.text_ids using (document_id);
