-- Baldwin (2005), appendix A.
create macro baldwin_prepositions() as [
    'as', 'at', 'by', 'for', 'from', 'in', 'of', 'on', 'to', 'with'
];

comment on function baldwin_prepositions is 'The 10 most frequent prepositions of the written BNC.';
