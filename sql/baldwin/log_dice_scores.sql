-- Rychlý (2008): logDice, which is 14 plus the binary logarithm of the Dice coefficient.
create macro log_dice_scores(candidates := 'contingency') as table
    select
        corpus,
        verb,
        preposition,
        log_dice(o11, r1, c1) as score
    from pv_helper.contingency_of(candidates);
