"""Single uses, from model-written sentences. A word is form/tag, or form/tag/head/relation."""

from itertools import product

import pytest

from benchmarks import accuracy, uses


@pytest.fixture
def uses_in(new_database, tmp_path):
    """The uses of a text, such as "deal with: V P NP, stranded"."""

    def read(text, name="text.conllu"):
        path = tmp_path / name
        path.write_text(as_conllu(text) if name == "text.conllu" else text, "utf-8")
        db = new_database()
        db.load(path, corpus="all")
        query = """select lemmas.lemma from pv_data.token_codes join pv_data.words using (word_id)
            join pv_data.lemmas using (lemma_id) order by token_id"""
        lemmas = db.sql(query)["lemma"]
        return [
            " ".join(lemmas[place] for place in use[:3] if place is not None)
            + f": {use.frame}{', stranded' * use.is_stranded}"
            for use in sorted(uses.uses_of(db), key=lambda use: (use.verb, use.preposition))
        ]

    return read


def as_conllu(sentence):
    words = ([*word.split("/"), "_", "_"] for word in sentence.split())
    return "".join(
        f"{place}\t{form}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for place, (form, tag, head, relation, *_) in enumerate(words, 1)
    )


def parsed(tagged, parse):
    return " ".join(map("/".join, zip(tagged.split(), parse.split(), strict=True)))


PASSIVE = "3/nsubjpass 3/auxpass 0/ROOT 3/prep 3/punct"
PARTNER_PARSES = (
    "2/nsubj 0/ROOT 2/prt 2/dobj",
    "2/nsubj 0/ROOT 2/advmod 2/dobj",
    "2/nsubj 0/ROOT 2/prep 3/pobj",
    "2/nsubj 0/root 4/case 2/obl",
    None,
)
# The tags, the parse in UD's style and in spaCy's, and the uses that all three must give.
SENTENCES = [
    (
        "It/PRP was/VBD dealt/VBN with/IN quickly/RB",
        "3/nsubj:pass 3/aux:pass 0/root 3/obl 3/advmod",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 4/pcomp",
        ["deal with: V P NP, stranded"],
    ),
    (
        "Who/WP did/VBD you/PRP talk/VB to/IN yesterday/NN ?/.",
        "4/obl 4/aux 4/nsubj 0/root 1/case 4/obl:unmarked 4/punct",
        "4/dobj 4/aux 4/nsubj 0/ROOT 4/prep 5/pobj 4/punct",
        ["talk to: V P NP, stranded"],
    ),
    (
        "It/PRP was/VBD commented/VBN on/IN last/JJ week/NN",
        "3/nsubj:pass 3/aux:pass 0/root 3/obl 6/amod 3/obl:tmod",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 6/amod 3/npadvmod",
        ["comment on: V P NP, stranded"],
    ),
    (
        "It/PRP is/VBZ referred/VBN to/IN as/IN luck/NN",
        "3/nsubj:pass 3/aux:pass 0/root 3/obl 6/case 3/obl",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 3/prep 5/pobj",
        ["refer to: V P NP, stranded", "refer as: V NP P NP"],
    ),
    (
        "It/PRP was/VBD planned/VBN for/IN tomorrow/NN",
        "3/nsubj:pass 3/aux:pass 0/root 5/case 3/obl",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 4/pobj",
        ["plan for: V NP P NP"],
    ),
    (
        "He/PRP was/VBD jailed/VBN for/IN up/IN to/IN two/CD years/NNS",
        "3/nsubj:pass 3/aux:pass 0/root 8/case 7/advmod 5/fixed 8/nummod 3/obl",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 7/quantmod 7/quantmod 8/nummod 4/pobj",
        ["jail for: V NP P NP"],
    ),
    (
        "It/PRP was/VBD taken/VBN from/IN beneath/IN them/PRP",
        "3/nsubj:pass 3/aux:pass 0/root 6/case 6/case 3/obl",
        "3/nsubjpass 3/auxpass 0/ROOT 3/prep 4/prep 5/pobj",
        ["take from: V NP P NP"],
    ),
    (
        "The/DT man/NN we/PRP spoke/VBD to/TO left/VBD",
        "2/det 6/nsubj 4/nsubj 2/acl:relcl 4/obl 0/root",
        "2/det 6/nsubj 4/nsubj 2/relcl 6/aux 0/ROOT",
        ["speak to: V P NP, stranded"],
    ),
    (
        "Fools/NNS that/WDT I/PRP ever/RB came/VBD across/RP ./.",
        "0/root 5/obl 5/nsubj 5/advmod 1/acl:relcl 2/case 1/punct",
        "0/ROOT 5/dobj 5/nsubj 5/advmod 1/relcl 5/prt 1/punct",
        ["come across: V P NP, stranded"],
    ),
    (
        "Coats/NNS that/WDT I/PRP put/VBD on/RP ./.",
        "0/root 4/obj 4/nsubj 1/acl:relcl 4/compound:prt 1/punct",
        "0/ROOT 4/dobj 4/nsubj 1/relcl 4/prt 1/punct",
        ["put on: V Prt NP"],
    ),
    (
        "Noise/NN that/WDT we/PRP put/VBP up/RP with/IN ./.",
        "0/root 4/obl 4/nsubj 1/acl:relcl 4/compound:prt 2/case 1/punct",
        "0/ROOT 4/dobj 4/nsubj 1/relcl 4/prt 4/prep 1/punct",
        ["put up with: V Prt P NP, stranded"],
    ),
    (
        "It/PRP was/VBD taken/VBN care/NN of/IN ./.",
        "3/nsubj:pass 3/aux:pass 0/root 3/obj 3/obl 3/punct",
        "3/nsubjpass 3/auxpass 0/ROOT 3/dobj 3/prep 3/punct",
        ["take of: V NP P NP, stranded"],
    ),
    (
        "They/PRP walked/VBD by/IN ./.",
        "2/nsubj 0/root 2/advmod 2/punct",
        "2/nsubj 0/ROOT 2/prep 2/punct",
        ["walk by: V Prt"],
    ),
    (
        "We/PRP warned/VBD them/PRP of/IN it/PRP",
        "2/nsubj 0/root 2/iobj 5/case 2/obl",
        "2/nsubj 0/ROOT 2/dobj 2/prep 4/pobj",
        ["warn of: V NP P NP"],
    ),
    (
        "What/WP he/PRP said/VBD to/IN me/PRP",
        "0/root 3/nsubj 1/acl:relcl 5/case 3/obl",
        "3/dobj 3/nsubj 0/ROOT 3/prep 4/pobj",
        ["say to: V NP P NP"],
    ),
    (
        "They/PRP ran/VBD out/RP of/IN time/NN",
        "2/nsubj 0/root 2/compound:prt 5/case 2/obl",
        "2/nsubj 0/ROOT 2/prt 2/prep 4/pobj",
        ["run out of: V Prt P NP"],
    ),
    (
        "She/PRP came/VBD back/RB in/IN the/DT evening/NN",
        "2/nsubj 0/root 2/advmod 6/case 6/det 2/obl",
        "2/nsubj 0/ROOT 2/advmod 2/prep 6/det 4/pobj",
        ["come back: V Prt"],
    ),
    (
        "We/PRP look/VBP forward/RB to/IN Monday/NNP",
        "2/nsubj 0/root 2/advmod 5/case 3/obl",
        "2/nsubj 0/ROOT 2/advmod 3/prep 4/pobj",
        ["look forward to: V Prt P NP"],
    ),
    (
        "It/PRP depends/VBZ of/IN course/NN",
        "2/nsubj 0/root 2/advmod 3/fixed",
        "2/nsubj 0/ROOT 2/prep 3/pobj",
        [],
    ),
    (
        "She/PRP left/VBD ,/, with/IN regret/NN",
        "2/nsubj 0/root 2/punct 5/case 2/obl",
        "2/nsubj 0/ROOT 2/punct 2/prep 4/pobj",
        [],
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tagged", "ud", "spacy", "expected"), SENTENCES, ids=[row[0] for row in SENTENCES]
)
def test_every_annotation_gives_the_same_uses(uses_in, tagged, ud, spacy, expected):
    text = "\n".join(map(as_conllu, (parsed(tagged, ud), parsed(tagged, spacy), tagged)))

    assert uses_in(text, "three.conllu") == expected * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tagged", "parse", "expected"),
    [
        (
            "We/PRP know/VBP he/PRP is/VBZ at/IN work/NN",
            "2/nsubj 0/root 6/nsubj 6/cop 6/case 2/ccomp",
            [],
        ),
        ("We/PRP paced/VBD up/RP and/CC down/RB", "2/nsubj 0/ROOT 2/prt 3/cc 3/conj", []),
        (
            "We/PRP sat/VBD down/RP and/CC in/IN time/NN slept/VBD",
            "2/nsubj 0/ROOT 2/prt 2/cc 7/prep 5/pobj 2/conj",
            ["sit down: V Prt"],
        ),
        (
            "It/PRP sets/VBZ us/PRP apart/RB from/IN them/PRP",
            "2/nsubj 0/root 2/obj 2/xcomp 6/case 4/obl",
            ["set apart: V Prt NP"],
        ),
        (
            "We/PRP want/VBP it/PRP to/TO be/VB over/RB",
            "2/nsubj 0/root 2/obj 6/mark 6/cop 2/xcomp",
            [],
        ),
        ("We/PRP knew/VBD all/RB along/RB", "2/nsubj 0/ROOT 4/advmod 2/advmod", []),
        ("It/PRP hung/VBD upside/RB down/RB", "2/nsubj 0/ROOT 4/advmod 2/advmod", []),
        ("It/PRP costs/VBZ ten/CD ,/, together/RB", "2/nsubj 0/ROOT 2/dobj 2/punct 2/advmod", []),
        (
            "She/PRP came/VBD round/RB a/DT corner/NN",
            "2/nsubj 0/ROOT 2/advmod 5/det 3/pobj",
            ["come round: V P NP"],
        ),
        (
            "They/PRP set/VBD free/JJ birds/NNS",
            "2/nsubj 0/root 2/compound:prt 2/obj",
            ["set free: V Prt NP"],
        ),
        (
            "Call/VB in/IN case/NN of/IN fire/NN",
            "0/root 5/case 2/fixed 2/fixed 1/obl",
            [],
        ),
        (
            "It/PRP rests/VBZ ,/, surely/RB ,/, on/IN luck/NN",
            "2/nsubj 0/root 2/punct 2/advmod 2/punct 7/case 2/obl",
            ["rest on: V P NP"],
        ),
        (
            "Well/UH ,/, ”/'' went/VBD on/IN Kim/NNP",
            "4/intj 4/punct 4/punct 0/ROOT 4/prep 5/pobj",
            ["go on: V Prt"],
        ),
        (
            "We/PRP came/VBD upon/RP a/DT hut/NN",
            "2/nsubj 0/ROOT 2/prt 5/det 2/dobj",
            ["come upon: V P NP"],
        ),
        (
            "I/PRP have/VBP seen/VBN it/PRP before/IN ./.",
            "3/nsubj 3/aux 0/ROOT 3/dobj 3/prep 3/punct",
            [],
        ),
    ],
)
def test_uses_that_rest_on_a_parse(uses_in, tagged, parse, expected):
    assert uses_in(parsed(tagged, parse)) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "brown.txt",
            "She/pps acted/vbd as/cs judge/nn ./.\nHe/pps left/vbd as/cs we/ppss came/vbd ./.\n",
            ["act as: V P NP"],
        ),
        (
            "claws.txt",
            "We_PPIS2 waited_VVD in_RR21 vain_RR22 for_IF her_PPHO1 ._.\n"
            "It_PPH1 won_VVD by_RR21 far_RR22 ._.\n",
            ["wait for: V P NP"],
        ),
        (
            "bnc.xml",
            '<bncDoc><s><w c5="PNP">We </w><w c5="VVD">waited </w><mw c5="AV0"><w c5="PRP">in </w>'
            '<w c5="AJ0">vain </w></mw><w c5="PRP">for </w><w c5="PNP">her</w></s></bncDoc>',
            ["wait for: V P NP"],
        ),
        (
            "wlp.txt",
            "@@1\t\t\nWe\twe\tppis2\nrely\trely\tvv0\non\ton\tii\nit\tit\tpph1\n.\t.\ty\n"
            "Rates\trate\tnn2\nrose\trise\tvvd\n#\t#\tnnu\nIn\tin\tii\nJune\tjune\tnpm1\n",
            ["rely on: V P NP"],
        ),
        (
            "chunks.txt",
            "It PRP B-NP\nwas VBD B-VP\nasked VBN I-VP\nfor IN B-ADVP\n. . O\n",
            ["ask for: V P NP, stranded"],
        ),
    ],
)
def test_uses_in_other_tagsets(uses_in, name, text, expected):
    assert uses_in(text, name) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tagged", "parse", "expected"),
    [
        # After a passive
        ("Kim/NNP was/VBD shown/VBN in/IN ./.", PASSIVE, ["show in: V Prt NP"]),
        ("Kim/NNP was/VBD relied/VBN on/IN ./.", PASSIVE, ["rely on: V P NP, stranded"]),
        ("Kim/NNP was/VBD looked/VBN after/IN ./.", PASSIVE, ["look after: V P NP, stranded"]),
        ("Months/NNS passed/VBN by/IN ./.", "0/ROOT 1/acl 2/agent 1/punct", ["pass by: V Prt NP"]),
        (
            "Rooms/NNS he/PRP was/VBD kept/VBN in/IN ./.",
            "0/ROOT 4/nsubjpass 4/auxpass 1/relcl 4/prep 1/punct",
            ["keep in: V P NP, stranded"],
        ),
        # Without a full stop
        (
            "It/PRP was/VBD built/VBN in/IN",
            "3/nsubjpass 3/auxpass 0/ROOT 3/prep",
            ["build in: V NP P NP"],
        ),
        ("We/PRP have/VBP gone/VBN in/IN", "3/nsubj 3/aux 0/ROOT 3/prep", ["go in: V Prt"]),
        ("Pillars/NNS dating/VBG from/IN", "0/ROOT 1/acl 2/prep", ["date from: V P NP"]),
        (
            "What/WP it/PRP looks/VBZ like/IN",
            "4/pobj 3/nsubj 0/ROOT 3/prep",
            ["look like: V P NP, stranded"],
        ),
        (
            "Nothing/NN to/TO wait/VB for/IN",
            "0/ROOT 3/aux 1/relcl 3/prep",
            ["wait for: V P NP, stranded"],
        ),
    ],
)
def test_a_preposition_without_an_object_need_not_be_stranded(uses_in, tagged, parse, expected):
    assert uses_in(parsed(tagged, parse)) == expected


@pytest.mark.parametrize(
    ("tagged", "parse"),
    [
        (
            "Listen/VB to/IN ,/, and/CC work/VB with/IN others/NNS",
            "0/ROOT 1/prep 1/punct 1/cc 1/conj 5/prep 6/pobj",
        ),
        (
            "It/PRP led/VBD to/IN ,/, among/IN others/NNS ,/, war/NN",
            "2/nsubj 0/ROOT 2/prep 2/punct 2/prep 5/pobj 2/punct 2/dobj",
        ),
        (
            "It/PRP is/VBZ priced/VBN at/IN or/CC near/IN cost/NN",
            "3/nsubjpass 3/auxpass 0/ROOT 3/prep 4/cc 4/conj 6/pobj",
        ),
        ("It/PRP was/VBD ruined/VBN by/IN --/:", "3/nsubjpass 3/auxpass 0/ROOT 3/agent 3/punct"),
        ("I/PRP mean/VBP to/IN ./.", "2/nsubj 0/ROOT 2/prep 2/punct"),
        (
            "Go/VB if/IN they/PRP ask/VBP us/PRP to/IN ./.",
            "0/ROOT 4/mark 4/nsubj 1/advcl 4/dobj 4/prep 1/punct",
        ),
    ],
)
def test_a_late_object_or_an_omitted_verb_gives_no_stranding_and_no_particle(
    uses_in, tagged, parse
):
    assert not [use for use in uses_in(parsed(tagged, parse)) if "stranded" in use or "Prt" in use]


def test_a_token_without_a_letter_is_no_particle_or_preposition(uses_in):
    def text(*forms):
        words = product(forms, ["RP", "IN", "TO", "RB", "XX", "SYM", "CD"], PARTNER_PARSES)
        tagged = [(f"We/PRP took/VBD {form}/{tag} it/PRP", parse) for form, tag, parse in words]
        return "\n".join(as_conllu(parsed(*one) if one[1] else one[0]) for one in tagged)

    assert uses_in(text("_", "@", "-", "→", "4"), "marks.conllu") == []
    assert {"take in: V Prt NP", "take in: V P NP"} <= set(uses_in(text("in"), "words.conllu"))


def test_sketch_engines_z_is_the_possessive(corpus):
    db = corpus("We/PP met/VVD Kim/NP 's/Z aunt/NN ./SENT")

    assert db.sql("select word_class from tokens where tag = 'Z'").rows() == [("genitive",)]


def test_a_passive_is_never_split(new_database, tmp_path):
    path = tmp_path / "passive.conllu"
    tagged = "He/PRP was/VBD given/VBN it/PRP back/RP"
    path.write_text(as_conllu(parsed(tagged, "3/nsubjpass 3/auxpass 0/ROOT 3/dobj 3/prt")))
    db = new_database()
    db.load(path, corpus="all")

    assert db.sql("select is_passive, is_split from verb_particles").rows() == [(True, False)]


def test_arguments_are_real_words(new_database, tmp_path):
    path = tmp_path / "lemmas.conllu"
    path.write_text(
        "1\t_\t_\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n"
        "2\twore\twear\tVERB\tVBD\t_\t0\tROOT\t_\t_\n"
        "3\tclothes\tclothe\tNOUN\tNNS\t_\t2\tdobj\t_\t_\n\n"
        "1\tSpecies\tspecie\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n"
        "2\teat\teat\tVERB\tVBP\t_\t0\tROOT\t_\t_\n"
        "3\tseeds\t_\tNOUN\tNNS\t_\t2\tdobj\t_\t_\n"
    )
    db = new_database()
    db.load(path, corpus="all")

    arguments = db.sql("select argument from verb_arguments order by argument_token_id")
    assert arguments["argument"].to_list() == ["clothes", "species", "seed"]


@pytest.fixture(scope="module")
def treebank(reference_data):
    return accuracy.read_treebank(reference_data / "gold" / "ewt-train.conllu.zst")


def test_stranding_follows_gold_trees(treebank, tmp_path):
    scores = uses.compare(treebank, treebank, tmp_path / "gold.conllu")

    assert min(scores["stranded"].precision, scores["stranded"].recall) >= 95
    assert scores["uses"].f1 >= 97


def test_uses_from_tags_alone(treebank, tmp_path):
    scores = uses.compare(treebank, uses.tags_alone(treebank), tmp_path / "tags.conllu")

    assert scores["uses"].f1 >= 80
    assert scores["stranded"].f1 >= 85


def test_uses_by_way_of_spacy(treebank, tmp_path):
    pytest.importorskip("en_core_web_sm")
    scores = uses.compare(treebank, accuracy.parse_with_spacy(treebank), tmp_path / "spacy.conllu")

    assert scores["uses"].f1 >= 83
    assert scores["stranded"].f1 >= 85
