create view argument_counts as
select
    corpus,
    verb,
    particle,
    relation,
    argument,
    uses,
    weight,
    log_dice(
        uses, sum(uses) over (partition by corpus, verb, particle, relation), argument_uses
    ) as log_dice
from stored_arguments
inner join corpora using (counts_id);

comment on view argument_counts is
'One row per corpus, simplex or phrasal verb, and subject or object.';
comment on column argument_counts.log_dice is 'logDice: 14 if the two only ever occur together.';
