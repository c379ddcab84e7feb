import pytest

KIM_REFERRED = "[NP Kim/NNP] [VP referred/VBD]"


def rows(db, query):
    return db.sql(f"{query} order by all").rows()


def test_distance_counts_the_chunks_in_between(corpus):
    db = corpus(f"{KIM_REFERRED} [PP on/IN] [NP occasion/NN] [PP to/TO] [NP the/DT book/NN]")

    assert rows(db, "select preposition, distance from distance_counts") == [("on", 0), ("to", 2)]


def test_a_verb_chunk_counts_as_its_last_verb(corpus):
    db = corpus(
        "[NP It/PRP] [VP is/VBZ widely/RB expected/VBN to/TO look/VB] [PP at/IN] [NP us/PRP]"
    )

    assert rows(db, "select verb, preposition, o11, o12, o21, o22 from contingency") == [
        ("look", "at", 1, 0, 0, 3)
    ]


def test_nothing_pairs_across_sentences_or_past_four_chunks(corpus):
    db = corpus(
        f"{KIM_REFERRED}",
        "[PP To/TO] [NP Sandy/NNP] [VP ran/VBD] ,/, ,/, ,/, ,/, [PP at/IN] [PP by/IN] [NP noon/NN]",
    )

    assert rows(db, "select verb, preposition, distance from distance_counts") == [("run", "at", 4)]


def test_a_complex_preposition_is_one_even_in_two_chunks(corpus):
    db = corpus(
        "[NP We/PRP] [VP ran/VBD] [ADVP out/RB] [PP of/IN] [NP milk/NN]",
        "[NP We/PRP] [VP stood/VBD] [PP in/IN] [NP front/NN] [PP of/IN] [NP it/PRP]",
    )

    assert rows(db, "select verb, preposition, distance from distance_counts") == [
        ("run", "out of", 0),
        ("stand", "in front of", 0),
    ]
    assert rows(db, "select verb, particle from verb_particles") == []


def test_a_stranded_preposition_may_be_in_an_adverb_chunk_but_a_particle_is_none(corpus):
    db = corpus(
        f"{KIM_REFERRED} [PP to/TO] ./.",
        f"{KIM_REFERRED} [ADVP to/TO] ,/,",
        f"{KIM_REFERRED} [PP to/TO] [NP it/PRP] ./.",
        "[NP Kim/NNP] [VP gave/VBD] [ADVP in/RP] ./.",
    )

    assert rows(db, "select verb, preposition, stranded, adjacent from stranded_counts") == [
        ("refer", "to", 2, 2)
    ]


def test_object_distributions(corpus):
    db = corpus(
        f"{KIM_REFERRED} [PP to/TO] [NP Sandy/NNP] [NP 's/POS books/NNS]",
        "[NP a/DT road/NN] [PP to/TO] [NP town/NN]",
    )

    query = "select noun, p_given_pair, p_given_preposition from object_distribution"
    assert rows(db, query) == [("book", 1, 0.5)]


def test_frames_keep_put_up_with_apart_from_put_up(corpus):
    db = corpus(
        "We/PRP put/VBD up/RP with/IN it/PRP ./.",
        "We/PRP put/VBD up/RP a/DT tent/NN ./.",
        "We/PRP put/VBD the/DT tent/NN up/RP ./.",
        "We/PRP gave/VBD up/RP on/IN Monday/NNP ./.",
        "We/PRP accused/VBD him/PRP of/IN it/PRP ./.",
        "He/PRP was/VBD accused/VBN of/IN it/PRP by/IN us/PRP ./.",
        "It/PRP was/VBD referred/VBN to/TO ./.",
        "It/PRP was/VBD used/VBN by/IN us/PRP ./.",
    )

    assert rows(db, "select entry, frame, uses, passive, split_share, mobility from frames") == [
        ("accuse of", "V NP P NP", 2, 1, None, None),
        ("give up", "V Prt", 1, 0, None, None),
        ("put up", "V Prt NP", 2, 0, 0.5, None),
        ("put up with", "V Prt P NP", 1, 0, None, None),
        ("refer to", "V P NP", 1, 1, None, None),
    ]
    ranking = db.rank_phrasal(by="phrasal_frequency", min_frequency=1)
    assert ranking.select("verb", "frequency").rows() == [("put", 2), ("give", 1)]


def test_lins_weights_and_similarity(corpus):
    db = corpus(
        *["Cats/NNS eat/VBP fish/NN"] * 10,
        *["Cats/NNS drink/VBP milk/NN"] * 10,
        *["Dogs/NNS chase/VBP cars/NNS"] * 20,
    )

    # Both verbs have ln 2 for their subject and ln 4 for their object, and share the subject.
    [(rank, neighbour, similarity)] = db.neighbours("eat").rows()
    assert (rank, neighbour, similarity) == (1, "drink", pytest.approx(1 / 3))
    assert db.shared_arguments("eat", "drink").rows() == [
        ("subject", "cat", 10, 10, pytest.approx(1 / 3), pytest.approx(similarity))
    ]


def test_a_rating_sheet_leaves_out_the_uses_of_three_word_verbs(corpus):
    db = corpus(
        "We/PRP put/VBD the/DT tent/NN up/RP ./.",
        "We/PRP put/VBD up/RP with/IN it/PRP ./.",
    )

    assert db.sample(3, min_frequency=1).select("verb", "frequency").rows() == [("put", 1)]
