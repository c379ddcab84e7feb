"""The view `uses` is what every count that people see is made of. The texts are model-written."""

import random
from collections import Counter

import polars as pl
import pytest

import pvduck

FLAGS = ["passive", "split", "stranded", "fronted"]
PIECES = [
    *(
        "we/PRP put/VBD up/RP",
        "they/PRP went/VBD on/RP",
        "it/PRP was/VBD given/VBN",
        "Kim/NNP looks/VBZ",
    ),
    *("with/IN", "for/IN", "up/RP", "on/IN", "to/TO which/WDT", "it/PRP", "the/DT plan/NN", "./."),
]


def tagged(db, tmp_path, name, *lines):
    """Each line is a number of copies and a sentence."""
    text = "".join(f"{sentence} ./.\n" * copies for copies, sentence in lines)
    (tmp_path / f"{name}.pos").write_text(text)
    db.load(tmp_path / f"{name}.pos", corpus=name)
    return db


def figures(db, entry, section, **options):
    rows = db.show(entry, **options).filter(section=section)
    return dict(rows.select("item", "uses").rows())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_counts_add_up_over_corpora_and_shares_are_shares(new_database, tmp_path, seed):
    chance, db = random.Random(seed), new_database()
    for name in "abc":
        weights = [chance.random() ** 2 for _ in PIECES]
        sentences = (
            " ".join(chance.choices(PIECES, weights, k=chance.randint(2, 6))) for _ in range(300)
        )
        tagged(db, tmp_path, name, (1, "we/PRP left/VBD"), *((1, one) for one in sentences))

    frames = db.sql("from frames")
    assert frames["frame"].n_unique() == 5
    for column in ["uses", *FLAGS]:
        sums = frames.group_by(pl.col("corpus") == "all", "entry", "frame").agg(pl.sum(column))
        pooled, parts = (
            set(sums.filter(corpus=flag).drop("corpus").rows()) for flag in (True, False)
        )
        assert pooled == parts
        assert (frames[column] <= frames["uses"]).all()
    shares = {
        "frames": "split_share",
        "selection": "selection, rate, spread, adjacency, pronouns, motion",
        "transparency": "evidence, adverbial, directional, motion, valency_change, passives, bound",
    }
    for view, columns in shares.items():
        for column in db.sql(f"select {columns} from {view}"):
            assert column.drop_nulls().is_between(0, 1).all(), (view, column.name)


def test_frames_are_the_rows_of_uses(sample):
    uses = sample.sql("from uses")
    counted = uses.group_by("corpus", "entry", "frame").agg(
        pl.len(), *(pl.sum(f"is_{flag}") for flag in FLAGS)
    )
    frames = sample.sql(f"select corpus, entry, frame, uses, {', '.join(FLAGS)} from frames")

    assert sorted(counted.rows()) == sorted(frames.rows())
    assert uses.filter(corpus="all")["use_id"].is_unique().all()
    everything = sample.sql("from entry_uses('all', null) where frame != 'V'")
    assert sorted(everything["use_id"]) == sorted(uses.filter(corpus="all")["use_id"])


def test_rankings_and_entries_show_one_count(sample):
    uses = Counter(sample.sql("select entry, frame from uses where corpus = 'all'").rows())
    for by in ("selection", "llr", "frequency"):
        for verb, preposition, count in sample.rank_prepositional(by=by)[
            "verb", "preposition", "frequency"
        ].rows():
            assert count == uses[f"{verb} {preposition}", "V P NP"] >= 3
    phrasals = sample.rank_phrasal(by="frequency")
    assert phrasals["score"].to_list() == sorted(phrasals["frequency"], reverse=True)
    for verb, particle, count in phrasals["verb", "particle", "frequency"].rows():
        assert count == uses[f"{verb} {particle}", "V Prt"] + uses[f"{verb} {particle}", "V Prt NP"]
    shown = figures(sample, "look for", "summary", frame="V P NP")["frequency"]
    assert shown == uses["look for", "V P NP"] == sample.examples("look for", frame="V P NP").height


def test_a_three_word_verb_is_one_in_every_corpus(new_database, tmp_path):
    db, with_it = new_database(), "they/PRP went/VBD on/RP with/IN the/DT plan/NN"
    tagged(db, tmp_path, "often", (5, with_it), (5, "the/DT long/JJ meeting/NN went/VBD on/RP"))
    tagged(db, tmp_path, "seldom", (2, with_it), (90, "the/DT show/NN went/VBD on/RP"))

    key = db.compare("often", "seldom", min_llr=0).filter(entry="go on with")
    assert key["uses_a", "uses_b"].row(0) == (5, 2)
    summary = figures(db, "go on", "summary")
    assert (summary["frequency"], summary["in longer verbs"]) == (95, 7)


def test_mobility_needs_evidence_either_way(new_database, tmp_path):
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (40, "we/PRP referred/VBD to/TO it/PRP"),
        (4, "it/PRP was/VBD referred/VBN to/TO"),
        (270, "we/PRP came/VBD across/IN it/PRP"),
        (20, "we/PRP came/VBD slowly/RB across/IN the/DT lawn/NN"),
        (60, "we/PRP stood/VBD for/IN it/PRP"),
        (3000, "we/PRP looked/VBD at/IN it/PRP"),
        (18, "it/PRP was/VBD looked/VBN at/IN"),
    )
    assert db.sql("select entry, mobility from frames where corpus = 'a' order by 1").rows() == [
        ("come across", "fixed"),
        ("look at", "mobile"),
        ("refer to", "mobile"),
        ("stand for", None),
    ]


def test_an_entry_leads_with_its_lexical_frame(sample_copy, tmp_path):
    with pvduck.open(sample_copy, write=True) as db:
        tagged(
            db,
            tmp_path,
            "more",
            (4, "In/IN the/DT end/NN the/DT old/JJ general/NN gave/VBD in/RP"),
            (
                12,
                "The/DT full/JJ details/NNS were/VBD given/VBN in/IN the/DT press/NN",
            ),
        )
        entry = db.show("give in")
        readings = dict(entry.filter(item="reading")["frame", "text"].rows())

        assert (readings["V Prt"], readings["V NP P NP"]) == ("main", "probable adjunct")
        assert entry.filter(section="frame")["frame"][0].startswith("V Prt")
        assert not entry.filter(section="example")["text"].str.contains("press").any()
        assert "press" not in figures(db, "give in", "object")
        assert db.examples("give in")["frame"].to_list()[-12:] == ["V NP P NP"] * 12


def test_typical_words_are_no_times_or_names_and_pronouns_have_their_case(new_database, tmp_path):
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (6, "Kim/NNP looked/VBD for/IN a/DT moment/NN"),
        (4, "I/PRP looked/VBD for/IN him/PRP"),
        (3, "he/PRP looked/VBD for/IN keys/NNS"),
        (2, "he/PRP looked/VBD for/IN Sam/NNP"),
    )
    assert figures(db, "look for", "object") == {"him": 4, "key": 3}
    assert figures(db, "look for", "subject") == {"I": 4, "he": 5}
    assert db.examples("look for", subject="I", object="him").height == 4


@pytest.mark.slow
def test_a_prepositional_verb_has_neighbours_of_its_own(new_database, tmp_path):
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (12, "nurses/NNS looked/VBD after/IN babies/NNS"),
        (12, "nurses/NNS tended/VBD babies/NNS"),
        (40, "skies/NNS looked/VBD grey/JJ"),
        (12, "skies/NNS seemed/VBD grey/JJ"),
        (30, "cooks/NNS baked/VBD pies/NNS"),
    )
    assert db.neighbours("look")["neighbour"][0] == "seem"
    assert db.neighbours("look after")["neighbour"].to_list() == ["tend"]
    assert db.neighbours("Looked after").equals(db.neighbours("look after"))
    assert list(figures(db, "look after", "neighbour")) == ["tend"]
    with pvduck.open(db.snapshot(tmp_path / "out.duckdb", text=False).path) as counts:
        assert counts.neighbours("look after")["neighbour"].to_list() == ["tend"]


@pytest.mark.parametrize(("as_preposition", "nearest"), [(15, "endure"), (201, "tend")])
def test_show_and_neighbours_take_an_entry_for_the_same_verb(
    new_database, tmp_path, as_preposition, nearest
):
    """Twenty prepositions for each particle make the particles a parser's errors."""
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (10, "wars/NNS waited/VBD on/RP"),
        (12, "wars/NNS endured/VBD"),
        (as_preposition, "nurses/NNS waited/VBD on/IN guests/NNS"),
        (12, "nurses/NNS tended/VBD guests/NNS"),
        (300, "cooks/NNS baked/VBD pies/NNS"),
    )
    assert db.neighbours("wait on")["neighbour"].to_list() == [nearest]
    assert list(figures(db, "wait on", "neighbour")) == [nearest]


def test_a_verb_is_wholly_similar_to_itself(sample):
    assert sample.shared_arguments("give up", "give up")["share"].sum() == pytest.approx(1)


@pytest.mark.parametrize("frame", ["V P NP", "V Prt P NP"])
def test_be_is_ranked_only_when_it_is_asked_for(new_database, tmp_path, frame):
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (3, "we/PRP were/VBD in/IN town/NN"),
        (3, "we/PRP were/VBD up/RP for/IN it/PRP"),
    )
    assert db.rank_prepositional(frame=frame).is_empty()
    assert db.rank_prepositional(frame=frame, verbs=["be"])["frequency"].to_list() == [3]


def test_on_and_upon_score_alike_and_point_to_each_other(new_database, tmp_path):
    db = tagged(
        new_database(),
        tmp_path,
        "a",
        (20, "we/PRP depend/VBP on/IN it/PRP"),
        (3, "we/PRP depend/VBP upon/IN rain/NN"),
    )
    ranking = db.rank_prepositional()

    assert ranking["preposition", "frequency"].rows() == [("on", 20), ("upon", 3)]
    assert ranking["score"][0] == ranking["score"][1]
    assert figures(db, "depend upon", "variant") == {"depend on": 20}
    assert figures(db, "depend on", "variant") == {"depend upon": 3}


def test_a_literal_verb_with_a_path_scores_below_a_three_word_verb(sample):
    scores = sample.sql(
        "select entry_name(verb, particle, preposition) as entry, selection, path from selection"
        " where corpus = 'all' and frame = 'V Prt P NP'"
    ).rows_by_key("entry", named=True, unique=True)
    literal, lexical = scores["go back to"], scores["put up with"]

    assert literal["path"] > 0 and lexical["path"] is None
    assert literal["selection"] < lexical["selection"]
