import polars as pl
import pytest
from delphin import tdl
from hypothesis import example, given
from hypothesis import strategies as st

from pvduck.errors import UsageError
from pvduck.inputs.lexicon import read_known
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
        return parsed, read_known(path).rows()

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
