-- Decisions name words, not ids or corpora, so no load or removal touches them.
create table decisions (
    verb varchar not null,
    particle varchar,
    preposition varchar,
    frame varchar not null,
    decision varchar not null
);

comment on table decisions is 'One row per multiword verb and frame that has been reviewed.';
comment on column decisions.verb is 'The lemma of the verb, in lower case.';
comment on column decisions.particle is 'The particle; null where there is none.';
comment on column decisions.preposition is
'The preposition. A complex one ("out of") is one value.';
comment on column decisions.frame is 'V P NP, V NP P NP, V Prt, V Prt NP or V Prt P NP.';
comment on column decisions.decision is 'accept, reject or skip.';
