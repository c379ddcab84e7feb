-- The uses behind Baldwin's counts, which pair a preposition with the nearest verb to its left.
-- A frame and a voice are known only where the preposition also depends on that verb.
create macro pv_helper.pair_uses(corpus_name, entry_names) as table
    select
        wanted.entry,
        uses.token_id + uses.verb_offset as token_id,
        uses.document_id,
        uses.verb_id,
        case when uses.governor_offset = uses.verb_offset then uses.frame::varchar end as frame,
        uses.token_id as partner_id,
        uses.is_passive and uses.governor_offset = uses.verb_offset as is_passive,
        uses.ends_clause as is_stranded,
        uses.is_direct,
        uses.object_id,
        uses.distance,
        uses.in_adverb_chunk
    from pv_helper.corpus_prepositions(corpus_name) as uses
    inner join pv_helper.entry_ids(entry_names) as wanted using (verb_id, preposition_id)
    where wanted.particle_id = 0;
