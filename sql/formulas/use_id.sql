-- Letters are counted rather than tokens, so that another annotation of the text gives the same id.
create macro use_id(text_id, first_letter, verb_letter, partner_letter) as concat_ws(
    '-', text_id, verb_letter - first_letter, partner_letter - first_letter
);

comment on function use_id is
'Builds the id of a use from its text, and the places there of its verb and its last word.';
