-- Baldwin (2005), section 3: the two distributions that skew divergence compares. A noun that never
-- follows the pair has no row.
create view object_distribution as
select
    corpus,
    verb,
    preposition,
    noun,
    uses,
    uses / sum(uses) over (partition by corpus, verb, preposition) as p_given_pair,
    preposition_uses / preposition_objects as p_given_preposition
from stored_objects
inner join corpora using (counts_id);

comment on view object_distribution is
'One row per corpus, adjacent verb-preposition pair and object.';
comment on column object_distribution.p_given_pair is 'P(N|V,P): its share of the pair''s objects.';
comment on column object_distribution.p_given_preposition is
'P(N|P): its share of all objects of the preposition.';
