-- No id is used twice, so a user's table never joins to other words than it was made for.
create table pv_data.next_ids (
    token_id bigint not null,
    sentence_id bigint not null,
    chunk_id bigint not null,
    letter_id bigint not null,
    document_id integer not null,
    source_id integer not null
);

comment on table pv_data.next_ids is
'One row, with the first id of each kind that has never been used.';
