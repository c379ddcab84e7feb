"""What is marked, and why."""

from functools import partial

import polars as pl
import pytest

import pvduck
from pvduck.embed.projection import fitted_space
from pvduck.marking import marker
from pvduck.storage.statements import statement

mark = partial(pvduck.mark, context=False)


def found(marks):
    return marks.select("entry", "category", "positions").rows()


def test_the_parse_alone_marks_a_particle_but_no_adverb_or_adjunct(file, conllu_of):
    marks = mark(file("a.conllu", conllu_of("walked away", "gave up", "slept in")))

    assert marks.drop("score").rows() == [
        ("a.conllu", 2, "give up", "VPC.full", "V Prt NP", "gave up", "2 4", "Kim gave it up .")
    ]


def test_every_mark_is_a_use_that_a_load_finds(sample, sample_file, file):
    uses = sample.sql("from uses where corpus = 'all'")
    entries = uses.filter(pl.col("entry").str.contains("^[a-z ]+$"))["entry"].unique()
    marks = mark(sample_file, known=file("all.txt", "\n".join(entries.sort())))
    plain = pl.col("frame").is_in(["V Prt NP"]) | pl.col("entry").str.ends_with(" to")

    def counts(rows):
        return dict(rows.filter(plain).group_by("entry").len().rows())

    assert len(counts(uses)) > 40
    assert counts(marks) == counts(uses)


def test_the_size_of_a_batch_changes_nothing(sample_file):
    assert mark(sample_file, batch_size=100_000).equals(mark(sample_file))


def test_a_known_verb_is_marked_except_with_a_time(file, conllu_of):
    text = file("a.conllu", conllu_of("slept in", "slept early", "walked away", "grew out of"))
    marks = mark(text, known=[file("known.txt", "sleep in\nwalk away\ngrow out of\n")])

    assert found(marks) == [
        ("sleep in", "IAV", "2 3"),
        ("walk away", "VPC.full", "2 3"),
        ("grow out of", "IAV", "2 3 4"),
    ]
    assert marks["score"].to_list() == [1, 1, 1]


def test_be_is_marked_only_if_it_is_known(file):
    text = file("a.txt", "It/PRP is/VBZ about/IN money/NN ./.\nIt/PRP is/VBZ up/RP ./.\n")

    assert mark(text).is_empty()
    assert found(mark(text, known=file("known.txt", "be about\n"))) == [("be about", "IAV", "2 3")]


def test_decisions_count_and_a_rejection_beats_a_list(file, conllu_of, sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        db.decide("reject", "give", particle="up", frames=["V Prt NP"])
        db.decide("accept", "sleep", preposition="in")
    text = file("a.conllu", conllu_of("gave up", "slept in"))

    marks = mark(text, reference=sample_copy, known=file("known.txt", "give up\n"))

    assert found(marks) == [("sleep in", "IAV", "2 3")]


def test_a_reference_adds_the_verbs_that_it_ranks_highest(sample, sample_path, sample_file):
    best = (
        sample.rank_prepositional()
        .head(10)
        .select(pl.concat_str("verb", "preposition", separator=" "))
    )
    alone, helped = (
        mark(sample_file, reference=reference).filter(
            pl.col("entry").is_in(best.to_series().to_list())
        )
        for reference in (None, sample_path)
    )

    assert len(helped) > len(alone)


def test_a_snapshot_without_text_is_as_good_a_reference(sample, sample_path, sample_file, tmp_path):
    sample.snapshot(tmp_path / "counts.duckdb", text=False)
    expected = mark(sample_file, reference=sample_path).filter(entry="rely on")

    assert len(expected)
    assert (
        mark(sample_file, reference=tmp_path / "counts.duckdb")
        .filter(entry="rely on")
        .equals(expected)
    )


def test_without_the_extra_it_says_so_and_goes_by_the_parse(file, conllu_of, monkeypatch, caplog):
    monkeypatch.setattr("pvduck.errors.find_spec", lambda module: None)

    marks = pvduck.mark(file("a.conllu", conllu_of("gave up")))

    assert found(marks) == [("give up", "VPC.full", "2 4")]
    assert "from the parse alone" in caplog.text
    assert 'pip install ".[embed]"' in caplog.text


def test_clear_uses_load_no_encoder(file, conllu_of, monkeypatch):
    monkeypatch.setattr(marker, "ContextReader", None)

    assert pvduck.mark(file("a.conllu", conllu_of("slept early"))).is_empty()


def test_the_weights_are_fitted_to_the_projection_that_ships():
    assert f"'{fitted_space()}'" in statement("mark_weights"), "run: just fit"


def test_the_encoder_leaves_out_literal_uses(encoder, file):
    text = file(
        "a.txt",
        "The/DT plan/NN relies/VBZ on/IN cheap/JJ fuel/NN ./.\n"
        "The/DT cat/NN sits/VBZ on/IN warm/JJ stones/NNS ./.\n"
        "They/PRP carried/VBD out/RP the/DT experiment/NN ./.\n"
        "They/PRP climbed/VBD down/RP slowly/RB ./.\n",
    )

    assert pvduck.mark(text).select("entry", "category").rows() == [
        ("rely on", "IAV"),
        ("carry out", "VPC.full"),
    ]


def test_a_treebank_is_marked_better_than_by_its_particle_label(encoder, reference_data, tmp_path):
    gold = reference_data / "gold" / "streusle" / "dev.cupt.zst"
    pvduck.mark(gold, tmp_path / "marked.cupt")

    scores = pvduck.evaluate_marks(tmp_path / "marked.cupt", gold)

    assert scores.filter(category="VPC")["f"].item() > 0.74  # fitted on it: a guard, not a figure


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"output": "a.conllu"}, "is an input"),
        ({"output": "a.pdf"}, r"\.cupt"),
        ({"output": "a.csv", "output_format": "html"}, "cannot write that"),
        ({"output": "nowhere/a.csv"}, "does not exist"),
        ({"corpus": "news"}, "Add --reference"),
        ({"reference": "missing.duckdb"}, "missing.duckdb"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_refusals(file, conllu_of, monkeypatch, options, message):
    text = file("a.conllu", conllu_of("gave up"))
    monkeypatch.chdir(text.parent)

    with pytest.raises(pvduck.PvduckError, match=message):
        mark(".", **options)
    assert [path.name for path in text.parent.iterdir()] == ["a.conllu"]
    assert text.read_text() == conllu_of("gave up")


def test_bad_input_names_its_line_and_leaves_the_old_output(file, conllu_of):
    text = file("a.conllu", conllu_of("gave up") * 3 + "1\tOh\n")
    output = file("out.cupt", "earlier")

    with pytest.raises(pvduck.InputError, match=r"a\.conllu:19"):
        mark(text, output)
    assert output.read_text() == "earlier"
