-- Any preposition or particle can follow "be", so no ranking lists it unless it is asked for.
create macro pv_helper.is_listed(verb) as verb != 'be';

-- Baldwin pairs a preposition with the nearest verb chunk, which may end in a modal.
create macro pv_helper.is_candidate(verb) as pv_helper.is_listed(verb) and verb not in (
    'can', 'could', 'may', 'might', 'must', 'ought', 'shall', 'should', 'to', 'will', 'would'
);
