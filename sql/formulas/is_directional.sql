create macro is_directional(preposition) as preposition in (
    'across', 'along', 'behind', 'down', 'from', 'into', 'onto', 'out of', 'over', 'past', 'round',
    'through', 'toward', 'towards', 'under', 'up'
);

comment on function is_directional is 'Whether a preposition, in its plain sense, names a path.';
