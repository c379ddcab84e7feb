import pytest
from delphin import tdl
from scipy.stats import mannwhitneyu

import pvduck
from pvduck.errors import InputError, PvduckError, UsageError

GAVE_IT_UP = "Kim/NNP gave/VBD it/PRP up/RP ./."
GAVE_UP = "Kim/NNP gave/VBD up/RP ./."


@pytest.fixture
def db(sample_copy):
    with pvduck.open(sample_copy, write=True) as opened:
        yield opened


@pytest.fixture
def sheet(tmp_path):
    def write(rows):
        path = tmp_path / "sheet.csv"
        path.write_text("verb,particle,preposition,frame,decision\n" + rows)
        return path

    return write


def test_decided_verbs_leave_the_queue_and_skipped_ones_go_last(db):
    first, second, third, *rest = db.candidates().rows(named=True)
    for decision, one in ("skip", first), ("accept", second), ("reject", third):
        db.decide(decision, one["verb"], preposition=one["preposition"])

    assert list(db.candidates()["entry"]) == [one["entry"] for one in (*rest, first)]

    db.decide(None, third["verb"], preposition=third["preposition"])
    assert db.candidates().row(0, named=True) == third


def test_each_frame_is_decided_by_itself(db, tmp_path):
    def frames_left(**options):
        return db.candidates("phrasal", **options).filter(entry="give up")["frames"].to_list()

    (known := tmp_path / "known.csv").write_text("entry,frame\ngive up,V Prt\n")
    assert frames_left() == [["V Prt", "V Prt NP"]]
    assert frames_left(frame="v-prt") == [["V Prt"]]
    assert frames_left(known=known) == [["V Prt NP"]]

    db.decide("reject", "give", particle="up", frames=["V Prt NP"])
    assert frames_left() == [["V Prt"]]
    assert frames_left(known=known) == []


@pytest.mark.parametrize(
    ("transitive", "intransitive", "frames"),
    [
        (60, 4, ["V Prt NP"]),
        (2, 3, ["V Prt"]),
        (12, 8, ["V Prt", "V Prt NP"]),
    ],
)
def test_a_stray_frame_gets_no_entry(corpus, transitive, intransitive, frames):
    db = corpus(*[GAVE_IT_UP] * transitive, *[GAVE_UP] * intransitive)
    db.decide("accept", "give", particle="up")

    assert list(db.export()["frame"]) == frames
    assert db.export("phrasal", top=1).equals(db.export())


def test_each_example_shows_its_own_frame(corpus):
    db = corpus(*[GAVE_IT_UP] * 12, *[GAVE_UP] * 8)

    assert db.export("phrasal", top=1).select("frame", "uses", "example").rows() == [
        ("V Prt", 8, "Kim gave up."),
        ("V Prt NP", 12, "Kim gave it up."),
    ]


def test_the_top_entries_leave_out_rejected_verbs(db):
    best = db.rank_prepositional().select("verb", "preposition").rows()
    db.decide("reject", best[0][0], preposition=best[0][1])
    db.decide("accept", best[1][0], preposition=best[1][1])

    assert db.export(top=3).select("verb", "preposition").rows() == best[1:4]


def test_pydelphin_parses_the_export_and_known_reads_it_back(db, sheet, tmp_path):
    rows = "rely,,on,,y\naccuse,,of,V NP P NP,y\nput,up,with,,y\ngive,up,,,y\nlook,,at,,n\n"
    assert db.import_decisions(sheet(rows)) == 5
    (path := tmp_path / "verbs.tdl").write_text(db.export_tdl(), encoding="utf-8")

    parsed = [entry for event, entry, _ in tdl.iterparse(path) if event == "TypeDefinition"]
    assert [(*entry["ORTH"].values(), *entry.supertypes) for entry in parsed] == [
        ("accuse", "v_np-pp_e_le"),
        ("give", "v_p_le"),
        ("give", "v_p-np_le"),
        ("put", "v_p-pp_e_le"),
        ("rely", "v_pp_e_le"),
    ]
    for frame, verb in {"V P NP": "rely", "V NP P NP": "accuse", "V Prt P NP": "put"}.items():
        assert list(db.rank_prepositional(frame=frame, known=path).filter("known")["verb"]) == [
            verb
        ]
    assert list(db.rank_phrasal(known=path).filter("known")["verb"]) == ["give"]
    assert db.export(known=path).is_empty()
    assert list(db.export("phrasal")["verb"]) == ["give", "give"]


def test_an_import_replaces_decisions_and_a_named_frame_prevails(db, sheet):
    db.decide("accept", "rely", preposition="on")
    db.import_decisions(sheet("give,up,,V Prt,n\ngive,up,,,y\nrely,,on,,n\nlook,,at,,\n"))

    assert db.decisions().rows() == [
        ("give", "up", None, "V Prt", "reject"),
        ("give", "up", None, "V Prt NP", "accept"),
        ("rely", None, "on", "V P NP", "reject"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("give,up,,V P NP,y", ":3: 'give up' cannot have the frame V P NP"),
        ("zonk,out,,,y", ":3: 'zonk out' is not in the corpus, so it needs a frame"),
    ],
)
def test_a_bad_row_imports_nothing(db, sheet, row, message):
    with pytest.raises(InputError, match=message):
        db.import_decisions(sheet(f"rely,,on,,y\n{row}\n"))
    assert db.decisions().is_empty()


def test_decisions_survive_a_load_and_a_removal(db, sample_file):
    db.decide("accept", "give", particle="up")
    before = db.decisions()

    db.load(sample_file.parent / "formats" / "ud.conllu")
    db.remove("sample", delete_documents=True)

    assert db.decisions().equals(before)
    assert list(db.export()["frame"]) == ["V Prt", "V Prt NP"]


def test_only_reviewed_candidates_are_evaluated(db):
    ranking = db.rank_prepositional(min_frequency=1)
    rare = ranking.filter(frequency=1)[0, "rank"] - 1  # below the usual minimum
    decisions = {0: "accept", 3: "reject", 7: "accept", 9: "skip", 12: "reject", rare: "reject"}
    for place, decision in decisions.items():
        db.decide(decision, ranking[place, "verb"], preposition=ranking[place, "preposition"])
    db.decide("accept", "accuse", preposition="of", frames=["V NP P NP"])

    scores = db.evaluate_prepositional(corpus="all").filter(method="selection").row(0, named=True)

    assert (scores["candidates"], scores["gold"], scores["f"]) == (5, 2, 0.5)
    assert scores["average_precision"] == pytest.approx((1 + 2 / 3) / 2)
    oracle = mannwhitneyu(
        [0, -7], [-3, -12, -rare], alternative="greater", method="asymptotic", use_continuity=False
    )
    assert scores["p"] == pytest.approx(oracle.pvalue)


def test_evaluation_needs_both_kinds_of_decision(db):
    db.decide("accept", "rely", preposition="on")
    db.decide("reject", "zonk", preposition="on")
    with pytest.raises(PvduckError, match="both accepted and rejected"):
        db.evaluate_prepositional()


def test_a_snapshot_without_text_has_no_examples(db, tmp_path):
    db.snapshot(tmp_path / "bare.duckdb", text=False)
    with pvduck.open(tmp_path / "bare.duckdb", write=True) as bare:
        bare.decide("accept", "give", particle="up")
        counts, examples = bare.frame_evidence("give up", ["V Prt"])

        assert (len(counts), len(examples)) == (2, 0)
        assert list(bare.export()["example"]) == [None, None]
        assert bare.export_tdl().startswith("give_up_pv1 := v_p_le")


def test_misuse_is_refused(sample):
    with pytest.raises(UsageError, match="write=True"):
        sample.decide("accept", "rely", preposition="on")
    with pytest.raises(UsageError, match="unknown frame 'V P NP'"):
        sample.candidates("phrasal", frame="V P NP")
    with pytest.raises(UsageError, match="Add --top"):
        sample.export(by="llr")


def test_a_known_three_word_verb_covers_both_analyses(db, tmp_path):
    lexicon = tmp_path / "known.tdl"
    db.decide("accept", "run", particle="out", preposition="of", frames=["V Prt P NP"])
    lexicon.write_text(db.export_tdl())
    db.decide("accept", "run", preposition="out of", frames=["V P NP"])
    db.decide("accept", "run", preposition="out of", frames=["V NP P NP"])

    assert len(db.export()) == 3
    assert list(db.export(known=lexicon)["frame"]) == ["V NP P NP"]
