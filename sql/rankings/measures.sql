create view measures as
select listed.* from (
    values
    (1, 'overlap_500', 1, false, 'neighbours shared with the simplex in the top 500'),
    (2, 'overlap_100', 1, false, 'neighbours shared with the simplex in the top 100'),
    (3, 'overlap_50', 1, false, 'neighbours shared with the simplex in the top 50'),
    (4, 'overlap_30', 1, false, 'neighbours shared with the simplex in the top 30'),
    (5, 'sameparticle', 1, false, 'neighbours with the same particle'),
    (6, 'sameparticle_simplex', 1, false, 'sameparticle, less that of the simplex'),
    (7, 'simplex_as_neighbour_50', 1, true, 'whether the simplex is in the top 50'),
    (8, 'simplex_as_neighbour_500', 1, true, 'whether the simplex is in the top 500'),
    (9, 'simplex_rank', -1, false, 'the rank of the simplex as a neighbour'),
    (10, 'simplex_score', 1, false, 'the similarity of the simplex'),
    (11, 'overlap_s_30', 1, false, 'overlap_30, with particles removed'),
    (12, 'overlap_s_50', 1, false, 'overlap_50, with particles removed'),
    (13, 'overlap_s_500', 1, false, 'overlap_500, with particles removed'),
    (14, 'chi2', -1, false, 'signed chi-squared'),
    (15, 'llr', -1, false, 'the signed log-likelihood ratio'),
    (16, 'pmi', -1, false, 'pointwise mutual information'),
    (17, 'phrasal_frequency', 0, false, 'the paper''s count: all uses with the particle'),
    (18, 'simplex_frequency', 0, false, 'uses without a particle'),
    (19, 'transparency', 1, false, 'from 0, an idiom, to 10, fully compositional'),
    (20, 'frequency', 0, false, 'its rows in the view "uses", which leave out longer verbs')
) as listed (place, measure, direction, is_binary, description);

comment on view measures is
'The measures that rank phrasal verbs. 1 to 18 are those of McCarthy, Keller and Carroll (2003).';
comment on column measures.place is 'The order in tables of results.';
comment on column measures.measure is 'The name of a measure.';
comment on column measures.direction is
'1 if larger is more compositional, -1 if more idiomatic, else 0.';
comment on column measures.is_binary is 'Whether the measure is a yes or no.';
