-- The sentences of each document that starts as a shorter one does, for half of that one or more.
-- The shortest come first, since a joined document may be part of a longer one.
with openings as (
    select
        document_id,
        letters,
        unnest(openings) as opening
    from pv_data.document_texts
),

firsts as (
    select
        openings[-1] as opening,
        min(letters) as letters
    from pv_data.document_texts
    group by all
),

candidates as materialized (
    select
        fingerprint,
        any_value(letters) as letters,
        min(document_id) as document_id
    from pv_data.document_texts
    where
        document_id in (
            select openings.document_id
            from openings
            inner join firsts using (opening)
            where openings.letters > firsts.letters and openings.letters >= $short
        )
    group by fingerprint
)

select
    fingerprint,
    string_agg(form, ' ' order by token_id) as sentence
from pv_data.token_codes
inner join candidates using (document_id)
inner join pv_data.words using (word_id)
group by fingerprint, letters, sentence_id
order by letters, sentence_id;
