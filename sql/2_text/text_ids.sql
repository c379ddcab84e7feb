create view text_ids as
select
    document_id,
    text_id,
    first_letter - letters_before as first_letter
from document_texts;

comment on view text_ids is 'One row per document, with the first two arguments of use_id().';
