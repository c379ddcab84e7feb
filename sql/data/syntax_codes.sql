-- Links are offsets rather than ids, so that millions of tokens share a few thousand of these rows.
create table pv_data.syntax_codes (
    syntax_id integer not null,
    relation varchar,
    head_offset integer not null,
    space_after boolean not null,
    chunk_type enum(
        'O', 'NP', 'VP', 'PP', 'ADVP', 'ADJP', 'SBAR', 'PRT', 'CONJP', 'INTJ', 'LST', 'UCP'
    ) not null,
    is_head boolean not null,
    voice enum('none', 'active', 'passive') not null,
    role enum(
        'none', 'subject', 'object', 'particle', 'adverbial_particle', 'preposition',
        'prepositional_object', 'particle_modifier', 'stranded_preposition'
    ) not null,
    governor_offset integer not null
);

comment on table pv_data.syntax_codes is
'The distinct places that a token has in a sentence, in each load.';
comment on column pv_data.syntax_codes.syntax_id is 'Identifies a row of syntax_codes.';
comment on column pv_data.syntax_codes.relation is 'The source''s dependency label.';
comment on column pv_data.syntax_codes.head_offset is
'Tokens from here to the source''s head; 0 for none.';
comment on column pv_data.syntax_codes.space_after is 'Whether a space follows the token.';
comment on column pv_data.syntax_codes.chunk_type is 'NP, VP, PP and so on; O outside any phrase.';
comment on column pv_data.syntax_codes.is_head is 'Whether the token is the head of its chunk.';
comment on column pv_data.syntax_codes.voice is
'active or passive for a main verb; otherwise none.';
comment on column pv_data.syntax_codes.role is
'What the token is to its governor, by the parse or the chunks.';
comment on column pv_data.syntax_codes.governor_offset is
'Tokens from here to the governor; 0 for none.';
