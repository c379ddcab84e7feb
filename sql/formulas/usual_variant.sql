create macro pv_helper.variants() as map(
    ['upon', 'towards', 'amongst', 'round', 'till'],
    ['on', 'toward', 'among', 'around', 'until']
);

create macro usual_variant(preposition) as coalesce(pv_helper.variants()[preposition], preposition);

comment on function usual_variant is
'One name for two forms of a preposition, such as "on" for "upon".';

create macro pv_helper.has_variant(preposition) as list_contains(
    map_keys(pv_helper.variants()) || map_values(pv_helper.variants()), preposition
);
