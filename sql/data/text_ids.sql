-- One row per document, with the first two arguments of use_id().
create view pv_helper.text_ids as
select
    document_id,
    text_id,
    first_letter - letters_before as first_letter
from pv_data.document_texts;
