create table stored_frames (
    counts_id integer,
    verb varchar,
    particle varchar,
    preposition varchar,
    frame varchar,
    uses bigint,
    range bigint,
    passive bigint,
    split bigint,
    stranded bigint,
    fronted bigint,
    direct bigint,
    pronouns bigint,
    times bigint,
    nouns bigint,
    surprise double
);

comment on table stored_frames is
'Counts of each multiword verb in each frame, from tally_frames().';
comment on column stored_frames.range is
'In how many parts of the corpus it occurs: documents, or segments if those are few.';
comment on column stored_frames.split is 'The uses with the object between verb and particle.';
comment on column stored_frames.stranded is
'The uses in which the preposition has lost its object: "the book she asked for".';
comment on column stored_frames.fronted is
'The uses with the preposition before the verb: "to which she referred".';
comment on column stored_frames.direct is
'The uses with nothing between the verb, or its particle or object, and the preposition.';
comment on column stored_frames.pronouns is
'The direct uses whose object is a pronoun or a gerund.';
comment on column stored_frames.times is 'The direct uses whose object is a time or a number.';
comment on column stored_frames.nouns is 'The direct uses whose object is a common noun.';
comment on column stored_frames.surprise is
'How much rarer those nouns are than the preposition''s usual ones: a sum, in nats.';
