import pytest

from pvduck.errors import InputError
from pvduck.inputs.lexicon import covered_entries, read_known, read_lexicon
from pvduck.inputs.words import read_pairs

TDL = """
; glare_v1 := v_pp_e_le & [ ORTH < "glare" >, SYNSEM.LKEYS.--COMPKEY _at_p_sel_rel ].
#| peer_v1 := v_pp_e_le & [ ORTH < "peer" >, SYNSEM.LKEYS.--COMPKEY _at_p_sel_rel ]. |#
chat_v1 := v_pp*_le & \"""A docstring: x := y.\"""
  [ orth < "chat" >, SYNSEM.LKEYS.--COMPKEY to_or_with_p_rel ].
lend_v1 := v_np-pp*_to_le & [ STEM < "lend" > ].
doze_v1 := v_-_le & [ ORTH < "doze" > ].
faith_n1 := n_pp_mc_le & [ ORTH < "faith" >, SYNSEM.LKEYS.--COMPKEY _in_p_rel ].
"""


def test_a_plain_list_has_no_frames(file):
    known = read_known(file("Refer to\nsleep\nput_up_with\n"))

    assert known == [("refer to", None), ("put up with", None)]


def test_tdl_gives_frames(file):
    assert read_known(file(TDL)) == [
        ("chat to", "V P NP"),
        ("chat with", "V P NP"),
        ("lend to", "V NP P NP"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sleep\neat\n", "no multiword verb"),
        (TDL[:-20], ":8: a bracket"),
        (TDL + '"', ":9: a quot"),
    ],
)
def test_refusals(file, text, message):
    with pytest.raises(InputError, match=message):
        read_lexicon(file(text))


def test_wordnet(reference_data):
    path = reference_data / "gold/wordnet-index.verb"
    lemmas = [line.split(" ")[0] for line in path.read_text().splitlines()]

    assert read_lexicon(path) == {lemma.replace("_", " ") for lemma in lemmas if "_" in lemma}


def test_the_erg(reference_data):
    known = set(read_known(reference_data / "formats/tdl/erg-2007-verbs.tdl"))
    gold = read_pairs(reference_data / "gold/prepositional-erg.tsv").rows()

    assert not {(" ".join(pair), "V P NP") for pair in gold} - known
    assert {("add up to", "V Prt P NP"), ("bail out of", "V NP P NP"), ("add up", "V Prt")} <= known


@pytest.mark.parametrize(
    ("relation", "words"),
    [("on_p_upon-sel_rel", ["on", "upon"]), ("_to_p_nb-sel_rel", ["to"])],
)
def test_irregular_names_of_relations(file, relation, words):
    text = f'hold_v1 := v_pp_e_le & [ ORTH < "hold" >, SYNSEM.LKEYS.--COMPKEY {relation} ].'

    assert read_lexicon(file(text)) == {f"hold {word}" for word in words}


@pytest.mark.parametrize(("particle", "preposition"), [("out", "of"), ("ahead", "of")])
def test_a_particle_and_a_preposition_cover_the_complex_preposition(file, particle, preposition):
    text = f"""get_v1 := v_p-pp_e_le & [ ORTH < "get" >,
      SYNSEM.LKEYS [ --COMPKEY _{particle}_p_sel_rel, --OCOMPKEY _{preposition}_p_sel_rel ] ]."""
    entry = f"get {particle} {preposition}"

    assert covered_entries(file(text)) == [(entry, "V Prt P NP"), (entry, "V P NP")]


def test_a_complex_preposition_covers_the_particle_and_no_other_frame(file):
    listed = file("entry,frame\nopt out of,V P NP\ntalk out of,V NP P NP\nrely on,V P NP\n")

    assert set(covered_entries(listed)) - set(read_known(listed)) == {("opt out of", "V Prt P NP")}
