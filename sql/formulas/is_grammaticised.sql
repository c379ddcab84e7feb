-- The prepositions that English uses to mark complements, as well as for their own meaning.
create macro is_grammaticised(preposition) as preposition in (
    'about', 'against', 'at', 'for', 'from', 'into', 'of', 'on', 'to', 'with'
);

comment on function is_grammaticised is 'Whether a preposition commonly marks a complement.';
