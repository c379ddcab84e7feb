"""The function words that annotation knows by name. None of them is a lexical verb."""


def word_list(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


AUXILIARIES = word_list("be have do get")
# "ought to", "going to": a "to" that ends a clause after one of these is not a preposition.
SEMI_MODALS = word_list("have ought going supposed not n't")
MODALS = word_list("can could may might must shall should will would ca wo 'll ’ll")
NEGATIONS = word_list("not n't n’t")
GENITIVES = word_list("'s ’s ' ’")
SUBJECT_PRONOUNS = word_list("i he she we they")
OBJECT_PRONOUNS = word_list("me him her us them it")
WH_PRONOUNS = word_list("who whom which what whatever whoever")
WH_ADVERBS = word_list("when where why how")
POSSESSIVES = word_list("my your his its our their whose")
PREDETERMINERS = word_list("all both half such")
TIME_NOUNS = word_list(
    "yesterday today tomorrow monday tuesday wednesday thursday friday saturday sunday"
)
TIME_DETERMINERS = word_list("last next")
DEGREE_ADVERBS = word_list("very more most less so too as much far quite pretty")
APPROXIMATORS = word_list("about around nearly almost roughly approximately only just over")
PARTICLE_MODIFIERS = word_list("right straight far farther further well way halfway")

SUBORDINATORS = word_list(
    "that if because while whilst although though whether unless whereas so lest"
)
PREPOSITIONS_OR_SUBORDINATORS = word_list(
    "as after before since until till like once than for with"
)

PARTICLES = word_list(
    """about across ahead along apart around aside away back behind by down forth forward in off on
    out over past round through together under up"""
)
# Right after a verb these are particles far more often than prepositions, whatever a tagger says.
USUAL_PARTICLES = word_list("up down off out")
COMPLEX_PREPOSITIONS = word_list(
    """according_to ahead_of apart_from as_for as_of as_to aside_from because_of by_means_of
    by_way_of compared_to compared_with contrary_to due_to except_for in_accordance_with
    in_addition_to in_favor_of in_favour_of in_front_of in_lieu_of in_spite_of in_terms_of
    inside_of instead_of irrespective_of next_to off_of on_account_of on_behalf_of on_top_of
    out_of outside_of owing_to prior_to pursuant_to rather_than regardless_of such_as
    together_with with_regard_to with_respect_to"""
)
OTHERS = word_list(
    ", . - at a an the some no any those ago least little more less than including from without"
)
# Open-class words are known by their ending alone.
SUFFIXES = word_list("-ed -ing -s")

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
        *OTHERS,
    }
)
# One byte a word, so that testing every token against a word list is quick. Other words are 0.
WORD_CODES = {word: code for code, word in enumerate(_KNOWN, start=1)}
