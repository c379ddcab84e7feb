-- The uses of a table or CTE as sentences, each entry's best first. A second example from one
-- document, or one in a minor frame, has to be clearly better to get ahead. Repeats come last.
create macro order_examples(uses_table) as table
    with repeats as (
        select
            *,
            row_number() over (
                partition by entry, regexp_replace(lower(sentence), '[^\pL]', '', 'g')
                order by penalty, token_id, partner_id
            ) > 1 as is_repeat,
            row_number() over (
                partition by entry, document_id order by penalty, token_id, partner_id
            ) - 1 as from_document,
            count(*) over (partition by entry, frame)
            / count(*) over (partition by entry) as frame_share
        from spell_uses(uses_table)
    )

    select
        row_number() over (
            partition by entry
            order by
                is_repeat,
                penalty + 3 * least(from_document, 2) + 2 * (frame_share < 0.2)::integer,
                lot_of(token_id, 0),
                partner_id
        ) as rank,
        * exclude (from_document, frame_share)
    from repeats;
