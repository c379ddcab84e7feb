-- Baldwin (2005), section 3: the Dice coefficient, 2 f(V,P,0) / (f(V,*) + f(*,P)).
create macro dice_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        dice(o11, r1, c1) as score
    from pv_helper.contingency_of(candidates);
