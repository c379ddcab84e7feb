create table stored_arguments (
    counts_id integer,
    verb varchar,
    particle varchar,
    relation varchar,
    argument varchar,
    uses bigint,
    argument_uses bigint,
    weight double,
    total_weight double,
    entry_id integer,
    feature_id integer
);

comment on table stored_arguments is
'Subjects and objects with Lin''s weights, from tally_arguments().';
comment on column stored_arguments.relation is 'subject or object. A passive subject is an object.';
comment on column stored_arguments.argument is 'The lemma of the head of the subject or object.';
comment on column stored_arguments.argument_uses is
'How often any verb has this argument in this relation.';
comment on column stored_arguments.weight is
'Lin''s I(w, r, a), in nats. Null unless it is positive.';
comment on column stored_arguments.feature_id is 'Numbers the pairs of relation and argument.';
comment on column stored_arguments.total_weight is 'The sum of the verb''s weights.';
