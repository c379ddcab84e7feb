"""The function words that annotation knows by name. None of them is a lexical verb."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


AUXILIARIES = _words("be have do get")
# "ought to", "going to": a "to" that ends a clause after one of these is not a preposition.
SEMI_MODALS = _words("have ought going supposed not n't")
MODALS = _words("can could may might must shall should will would ca wo 'll ’ll")
NEGATIONS = _words("not n't n’t")
GENITIVES = _words("'s ’s ' ’")
SUBJECT_PRONOUNS = _words("i he she we they")
OBJECT_PRONOUNS = _words("me him her us them it")
WH_PRONOUNS = _words("who whom which what whatever whoever")
WH_ADVERBS = _words("when where why how")
POSSESSIVES = _words("my your his its our their whose")
PREDETERMINERS = _words("all both half such")
TIME_NOUNS = _words(
    "yesterday today tomorrow monday tuesday wednesday thursday friday saturday sunday"
)
TIME_DETERMINERS = _words("last next")
DEGREE_ADVERBS = _words("very more most less so too as much far quite pretty")
APPROXIMATORS = _words("about around nearly almost roughly approximately only just over")
PARTICLE_MODIFIERS = _words("right straight far farther further well way halfway")

SUBORDINATORS = _words(
    "that if because while whilst although though whether unless whereas so lest"
)
PREPOSITIONS_OR_SUBORDINATORS = _words("as after before since until till like once than for with")

PARTICLES = _words(
    """about across ahead along apart around aside away back by down forth forward in off on out
    over past round through together under up"""
)
# Right after a verb these are particles far more often than prepositions, whatever a tagger says.
USUAL_PARTICLES = _words("up down off out")
COMPLEX_PREPOSITIONS = _words(
    """according_to ahead_of apart_from as_for as_of as_to aside_from because_of by_means_of
    by_way_of compared_to compared_with contrary_to due_to except_for in_accordance_with in_addition_to in_favor_of
    in_favour_of in_front_of in_lieu_of in_spite_of in_terms_of inside_of instead_of
    irrespective_of next_to off_of on_account_of on_behalf_of on_top_of out_of outside_of owing_to
    prior_to pursuant_to rather_than regardless_of such_as together_with with_regard_to
    with_respect_to"""
)
# Open-class words are known by their ending alone.
SUFFIXES = _words("-ed -ing -s")

_KNOWN = sorted(
    {
        *AUXILIARIES,
        *SEMI_MODALS,
        *NEGATIONS,
        *GENITIVES,
        *SUBJECT_PRONOUNS,
        *OBJECT_PRONOUNS,
        *WH_PRONOUNS,
        *WH_ADVERBS,
        *POSSESSIVES,
        *PREDETERMINERS,
        *TIME_NOUNS,
        *TIME_DETERMINERS,
        *DEGREE_ADVERBS,
        *APPROXIMATORS,
        *PARTICLE_MODIFIERS,
        *SUBORDINATORS,
        *PREPOSITIONS_OR_SUBORDINATORS,
        *PARTICLES,
        *SUFFIXES,
        *" ".join(COMPLEX_PREPOSITIONS).split(),
        *_words(
            ", . - at a an the some no any those ago least little more less than including from without"
        ),
    }
)
# One byte a word, so that testing every token against a word list is quick. Other words are 0.
WORD_CODES = {word: code for code, word in enumerate(_KNOWN, start=1)}
