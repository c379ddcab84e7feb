import itertools
import math
from collections import Counter

import polars as pl
import pytest
from scipy.stats import chi2_contingency
from scipy.stats.contingency import relative_risk

import pvduck


@pytest.fixture(scope="module")
def registers(sample_path, tmp_path_factory):
    path = tmp_path_factory.mktemp("registers") / "registers.duckdb"
    path.write_bytes(sample_path.read_bytes())
    with pvduck.open(path, write=True) as db:
        db.subcorpus("talk", {"genre": "conversation"})
        db.subcorpus("prose", {"genre": ["academic", "news"]})
    with pvduck.open(path) as db:
        yield db


def figure(evidence, section, item):
    return evidence.filter(section=section, item=item)["value"].item()


def filters_of(row):
    """What to ask `examples` for, to see the uses that a row of `show` counts."""
    match row["section"], row["item"]:
        case ("summary", _) | ("frame", "uses"):
            return {"frame": row["frame"]}
        case "frame", flag:
            return {"frame": row["frame"], flag: True}
        case "distance", chunks:
            return {"distance": int(chunks)}
        case "combination", _:
            return {}
        case relation, lemma:
            return {relation: lemma}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "corpus"), [("refer to", "all"), ("pick up", "talk"), ("climb", "all")]
)
def test_each_count_equals_the_number_of_its_examples(registers, entry, corpus):
    counts = registers.show(entry, corpus=corpus).drop_nulls("uses")
    counts = counts.filter(
        (pl.col("section") == "frame") | (pl.int_range(pl.len()).over("section") < 2)
    )

    assert {"summary", "frame", "subject"} <= set(counts["section"])
    for row in counts.to_dicts():
        verb = row["item"] if row["section"] == "combination" else entry
        assert len(registers.examples(verb, corpus=corpus, **filters_of(row))) == row["uses"], row


@pytest.mark.parametrize(("corpus", "segment"), [("all", None), ("prose", 2000)])
def test_range_and_dp_follow_their_definitions(registers, corpus, segment):
    tokens = registers.sql(
        "select token_id, document_id, token_id - first_token from pv_data.token_codes "
        "join documents using (document_id) join corpus_documents using (document_id) "
        "where corpus = $corpus",
        corpus=corpus,
    )
    part = {id: (document, segment and place // segment) for id, document, place in tokens.rows()}
    sizes = Counter(part.values())
    hits = Counter(map(part.get, registers.examples("carry out", corpus=corpus)["token_id"]))
    dp = sum(abs(hits[one] / hits.total() - sizes[one] / len(part)) for one in sizes) / 2

    evidence = registers.show("carried out", corpus=corpus)

    assert figure(evidence, "summary", "dp") == pytest.approx(dp)
    assert figure(evidence, "summary", "range") == len(hits)
    assert figure(evidence, "summary", "frequency") == pytest.approx(1e6 * hits.total() / len(part))


def test_a_long_document_is_cut_into_segments(corpus):
    db = corpus("We/PRP sat/VBD down/RP ./.", *["We/PRP ate/VBD it/PRP ./."] * 749)

    evidence = db.show("sit down")

    assert figure(evidence, "summary", "parts") == 2
    assert figure(evidence, "summary", "dp") == pytest.approx(1 - 2000 / 3000)


def test_log_dice_sets_an_object_against_the_prepositions_others(corpus):
    db = corpus(
        *["We/PRP relied/VBD on/IN luck/NN ./."] * 2,
        "We/PRP relied/VBD on/IN Kim/NNP ./.",
        *["They/PRP counted/VBD on/IN luck/NN ./."] * 3,
        "We/PRP had/VBD luck/NN ./.",
    )

    evidence = db.show("rely on")

    assert figure(evidence, "object", "luck") == pytest.approx(14 + math.log2(2 * 2 / (2 + 5)))
    assert figure(evidence, "subject", "we") == pytest.approx(14 + math.log2(2 * 3 / (3 + 4)))


@pytest.mark.parametrize("corpus", ["all", "prose"])
def test_scores_and_neighbours_are_those_of_the_other_commands(registers, corpus):
    phrasal = registers.rank_phrasal(corpus=corpus).filter(verb="carry", particle="out")
    pair = registers.rank_prepositional(corpus=corpus).filter(verb="refer", preposition="to")
    neighbours = registers.neighbours("carry out", corpus=corpus)["neighbour"].head(10)

    carry, refer = (registers.show(entry, corpus=corpus) for entry in ("carry out", "refer to"))

    assert figure(carry, "transparency", "transparency") == phrasal["score"].item()
    assert figure(refer.filter(frame="V P NP"), "selection", "selection") == pair["score"].item()
    assert carry.filter(section="neighbour")["item"].to_list() == neighbours.to_list() != []


@pytest.mark.slow
def test_a_snapshot_without_text_keeps_the_counts(registers, tmp_path):
    registers.snapshot(tmp_path / "bare.duckdb", text=False)
    stored = pl.col("section").is_in(["frame", "selection", "distance"])

    with pvduck.open(tmp_path / "bare.duckdb") as bare:
        evidence = bare.show("refer to")
        assert evidence.filter(stored).equals(registers.show("refer to").filter(stored))
        assert "adjacent object" in evidence["section"]
        assert bare.neighbours("pick up").equals(registers.neighbours("pick up"))
        assert "example" not in evidence["section"] and "dp" not in evidence["item"]
        assert "object" in bare.show("pick up")["section"]
        assert bare.compare("talk", "prose").equals(registers.compare("talk", "prose"))
        with pytest.raises(pvduck.PvduckError, match="needs the text"):
            bare.examples("refer to")


def test_keyness_agrees_with_scipy(registers):
    sizes = dict(registers.info().select("corpus", "tokens").rows())
    n_a, n_b = sizes["talk"], sizes["prose"]
    keys = registers.compare("talk", "prose", min_llr=0)
    in_both = keys.filter(pl.col("uses_a") > 0, pl.col("uses_b") > 0).to_dicts()

    assert len(in_both) > 10
    for row in in_both:
        a, b = row["uses_a"], row["uses_b"]
        risk = relative_risk(a, n_a, b, n_b)
        ends = [math.log2(end) for end in risk.confidence_interval()]
        g2 = chi2_contingency([[a, n_a - a], [b, n_b - b]], False, "log-likelihood").statistic
        assert row["per_million_b"] == pytest.approx(1e6 * b / n_b)
        assert row["log_ratio"] == pytest.approx(math.log2(risk.relative_risk))
        assert [row["log_ratio_low"], row["log_ratio_high"]] == pytest.approx(ends, abs=1e-3)
        assert row["llr"] == pytest.approx(math.copysign(g2, row["log_ratio"]))


def test_compare_lists_the_key_verbs_of_either_side(registers):
    keys = registers.compare("talk", "prose")
    absent = keys.filter(entry="refer to", frame="V P NP").row(0, named=True)
    examples = registers.examples("refer to", corpus="prose", frame="V P NP")

    assert keys["adjusted_llr"].abs().is_sorted(descending=True)
    assert keys["llr"].abs().min() >= 3.84
    assert keys["llr"].min() < 0 < keys["llr"].max()
    assert (absent["uses_a"], absent["range_a"], absent["uses_b"]) == (0, 0, len(examples))
    assert math.isfinite(absent["log_ratio_low"])
    selected = registers.compare("talk", "prose", min_selection=1)
    assert selected.equals(keys.filter(pl.col("preposition").is_null()))


def test_the_draw_of_examples_takes_the_first_of_many_uses_in_random_order(corpus):
    words = ["".join(letters) for letters in itertools.product("bcdfglmn", repeat=3)]
    db = corpus(*(f"We/PRP gave/VBD up/RP the/DT {word}/NN ./." for word in words))

    drawn = db.sql("select token_id from best_examples('all', ['give up'], null, 10, 10)")
    first = db.sql(
        "select verb_token_id from uses where corpus = 'all' "
        "order by pv_helper.random_order(verb_token_id, 0) limit 10"
    )

    assert drawn.height == 10
    assert set(drawn.to_series()) == set(first.to_series())
