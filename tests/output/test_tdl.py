import re
from itertools import product

import polars as pl
import pytest
from delphin import tdl
from hypothesis import example, given
from hypothesis import strategies as st

from pvduck.errors import UsageError
from pvduck.ingest.annotate.closed_classes import COMPLEX_PREPOSITIONS, PARTICLES
from pvduck.inputs.lexicon import read_known
from pvduck.output.erg_relations import RELATIONS
from pvduck.output.tdl import lexicon_tdl

ROWS = [
    ("grow", None, "out of", "V P NP", "He grew out of it."),
    ("accuse", None, "of", "V NP P NP", None),
    ("use", "up", None, "V Prt", None),
    ("use", "up", None, "V Prt NP", None),
    ("put", "up", "with", "V Prt P NP", None),
]


def entries(rows):
    return pl.DataFrame(rows, ["verb", "particle", "preposition", "frame", "example"], orient="row")


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    path = tmp_path_factory.mktemp("tdl") / "lexicon.tdl"

    def definitions(text):
        path.write_text(text, encoding="utf-8")
        parsed = [entry for event, entry, _ in tdl.iterparse(path) if event == "TypeDefinition"]
        return parsed, read_known(path)

    return definitions


@pytest.mark.parametrize("orth", ["ORTH", "STEM"])
def test_pydelphin_parses_every_frame_and_it_reads_back(parse, orth):
    parsed, known = parse(lexicon_tdl(entries(ROWS), orth))

    assert known == [(" ".join(filter(None, row[:3])), row[3]) for row in ROWS]
    assert len({entry.identifier for entry in parsed}) == 5
    _, accuse, use, _, put = parsed
    assert (accuse.supertypes, accuse[orth].values()) == (["v_np-pp_e_le"], ["accuse"])
    assert accuse["SYNSEM.LKEYS.--OCOMPKEY"] == "_of_p_sel_rel"
    assert put["SYNSEM.LKEYS.KEYREL.PRED"] == "_put_v_up-with_rel"
    assert (accuse["SYNSEM.PHON.ONSET"], use["SYNSEM.PHON.ONSET"]) == ("voc", "con")


@given(st.text("a\"\\;#|.:=[]<>'\n\x1b\u2028 é", min_size=1))
@example('x" > ]. y := z & [ A < "')
def test_corpus_text_cannot_leave_its_entry(parse, text):
    written = lexicon_tdl(entries([(text, text, None, "V Prt", text), ROWS[0]]))

    assert "\x1b" not in written
    assert [entry.supertypes for entry in parse(written)[0]] == [["v_p_le"], ["v_pp_e_le"]]


@pytest.mark.parametrize("frame", ["V P NP", "V", None])
def test_a_frame_must_fit_its_words(frame):
    with pytest.raises(UsageError, match="'use up' cannot have the frame"):
        lexicon_tdl(entries([("use", "up", None, frame, None)]))


IDENTIFIERS = {
    ("aim", None, "at", "V P NP"): "aim_at_pv1",
    ("aim", None, "at", "V NP P NP"): "aim_at_pv2",
    ("come", None, "across", "V P NP"): "come_across_pv1",
    ("come", "across", None, "V Prt"): "come_across_pv3",
    ("run", "up", None, "V Prt"): "run_up_pv1",
    ("run", "up", None, "V Prt NP"): "run_up_pv2",
    ("run", None, "up", "V P NP"): "run_up_pv3",
    ("run", "out", "of", "V Prt P NP"): "run_out_of_pv1",
    ("run", None, "out of", "V P NP"): "run_out+of_pv1",
    ("co-operate", None, "with", "V P NP"): "co-operate_with_pv1",
    ("o'erflow", None, "with", "V P NP"): "o*27*erflow_with_pv1",
    ("sauté", None, "in", "V P NP"): "sauté_in_pv1",
}


def test_an_identifier_is_the_same_alone_and_in_company(parse):
    def identifiers(rows):
        parsed, _ = parse(lexicon_tdl(entries([(*row, None) for row in rows])))
        return [entry.identifier for entry in parsed]

    assert identifiers(IDENTIFIERS) == list(IDENTIFIERS.values())
    assert [identifiers([row])[0] for row in IDENTIFIERS] == list(IDENTIFIERS.values())


def test_entries_that_look_alike_have_different_identifiers(parse):
    verbs = ["a", "A", "a'", "a*27*", "a’", "a up", "a_up", "a-up", "a+up", "'", "ß", "ss", "ı"]
    rests = [("up", "to", "V Prt P NP"), ("to", "up", "V Prt P NP")]
    for word in "up", "to", "up to", "up_to", "up-to":
        rests += [(word, None, "V Prt"), (word, None, "V Prt NP")]
        rests += [(None, word, "V P NP"), (None, word, "V NP P NP")]
    rows = [(verb, *rest, None) for verb, rest in product([*verbs, "i"], rests)]

    parsed, _ = parse(lexicon_tdl(entries(rows)))

    assert len({entry.identifier.upper() for entry in parsed}) == len(rows)


@pytest.mark.parametrize(
    ("row", "lexical_type", "relation"),
    [
        (("fall", "apart", None, "V Prt"), "v_p_le", "_apart_a_sel_rel"),
        (("cut", "short", None, "V Prt NP"), "v_p-np_le", "_short_a_sel_rel"),
        (("look", None, "like", "V P NP"), "v_pp_le", "_like_p_rel"),
        (("stay", None, "ahead of", "V P NP"), "v_pp_le", "_ahead+of_p_rel"),
        (("opt", None, "out of", "V P NP"), "v_pp_e_le", "_out+of_p_sel_rel"),
        (("come", "off", "like", "V Prt P NP"), "v_p-pp_le", "_off_p_sel_rel"),
    ],
)
def test_words_get_the_types_of_the_erg(parse, caplog, row, lexical_type, relation):
    [entry], _ = parse(lexicon_tdl(entries([(*row, None)])))

    assert (entry.supertypes, entry["SYNSEM.LKEYS.--COMPKEY"]) == ([lexical_type], relation)
    assert not caplog.text


def test_a_word_without_a_type_comes_with_its_definition(parse, caplog, tmp_path):
    written = lexicon_tdl(entries([("sit", None, "on top of", "V P NP", None)]))
    types = tmp_path / "types.tdl"
    types.write_text(written.splitlines()[0].partition("Add: ")[2])

    [(_, added, _)] = tdl.iterparse(types)
    [entry], _ = parse(written)
    assert entry["SYNSEM.LKEYS.--COMPKEY"] == added.identifier == "_on+top+of_p_sel_rel"
    assert added.supertypes == ["selected_prep_rel"]
    assert "(1): on top of." in caplog.text


def test_every_word_reads_back(parse):
    rows = []
    for word in sorted({*RELATIONS, *PARTICLES, *COMPLEX_PREPOSITIONS, "o'er", "w/"}):
        rows += [("go", word, None, "V Prt", None), ("go", "on", word, "V Prt P NP", None)]
        rows += [("go", None, word, frame, None) for frame in ("V P NP", "V NP P NP")]

    parsed, known = parse(lexicon_tdl(entries(rows)))

    assert len(parsed) == len(rows)
    assert known == [(" ".join(filter(None, row[:3])), row[3]) for row in rows]


def test_the_types_that_the_ergs_verbs_select(reference_data):
    lexicon = (reference_data / "formats/tdl/erg-2007-verbs.tdl").read_text(encoding="latin-1")

    assert set(re.findall(r"COMPKEY (_\S+_sel_rel)", lexicon)) <= set(RELATIONS.values())
    assert not re.search(r"_pv\d+\s*:=", lexicon)
