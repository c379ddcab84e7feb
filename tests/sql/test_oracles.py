import math

import numpy as np
import pytest

import pvduck
from pvduck.ingest.annotate.closed_classes import COMPLEX_PREPOSITIONS
from tests.sql import oracle


def as_conll_2000(db):
    """The tokens of a database with the chunks that it found."""
    lines = db.sql(
        """select
            sentence_id,
            concat_ws(' ', form, tag, case
                when chunk_type = 'O' then 'O'
                when chunk_id = lag(chunk_id) over (order by token_id) then 'I-' || chunk_type
                else 'B-' || chunk_type
            end) as line
        from tokens order by token_id"""
    )
    sentences = lines.partition_by("sentence_id", maintain_order=True)
    return "".join("\n".join(sentence["line"]) + "\n\n" for sentence in sentences)


@pytest.fixture(scope="module", params=["sample", "reference"])
def chunked(request, sample_path, tmp_path_factory):
    """A chunked corpus, and the oracle's counts of it."""
    folder = tmp_path_factory.mktemp("baldwin")
    if request.param == "sample":
        path = folder / "sample.txt"
        with pvduck.open(sample_path) as parsed:
            path.write_text(as_conll_2000(parsed), "utf-8")
    else:
        path = request.getfixturevalue("reference_data") / "corpora" / "conll2000" / "train.txt"
    with pvduck.open(folder / "baldwin.duckdb", write=True) as db:
        db.load(path, corpus="all")
        # Lemmas are tested on their own; here they are given.
        lemma_of = as_dict(db, "select form, tag, lower(lemma) from tokens order by token_id desc")
        yield db, oracle.count(path.read_text("utf-8"), lemma_of, COMPLEX_PREPOSITIONS)


def as_dict(db, query):
    return {row[:-1]: row[-1] for row in db.sql(query).rows()}


def test_distance_counts(chunked):
    db, counts = chunked
    assert (
        as_dict(db, "select verb, preposition, distance, frequency from distance_counts")
        == counts.distances
    )


def test_stranded_counts(chunked):
    db, counts = chunked
    query = "select verb, preposition, stranded from stranded_counts where stranded > 0"
    assert as_dict(db, query) == counts.stranded


def test_contingency(chunked):
    db, counts = chunked
    expected = {}
    for (verb, preposition, distance), joint in counts.distances.items():
        if distance == 0:
            verbs, prepositions = counts.verbs[verb], counts.prepositions[preposition]
            rest = counts.chunks - verbs - prepositions + joint
            expected[verb, preposition] = [joint, verbs - joint, prepositions - joint, rest]
    assert (
        as_dict(db, "select verb, preposition, [o11, o12, o21, o22] from contingency") == expected
    )


def test_objects_and_skew(chunked):
    db, counts = chunked
    assert (
        as_dict(db, "select verb, preposition, noun, uses from object_distribution")
        == counts.pair_objects
    )
    skews = as_dict(
        db,
        """select verb, preposition, skew from association_scores
        semi join object_distribution using (verb, preposition)
        order by frequency desc, verb, preposition limit 300""",
    )
    assert len(skews) > 50
    assert skews == pytest.approx({pair: oracle.skew(counts, *pair) for pair in skews}, abs=1e-7)


@pytest.mark.slow
def test_no_score_is_nan_and_rankings_repeat(chunked):
    db, _ = chunked
    for method in db.sql("select method from methods")["method"]:
        for options in ({"min_frequency": 1}, {"baldwin_grid": True}):
            ranking = db.rank_prepositional(by=method, **options)
            assert all(math.isfinite(score) for score in ranking["score"].drop_nulls())
            assert ranking.equals(db.rank_prepositional(by=method, **options))


@pytest.fixture(scope="module", params=["sample", "reference"])
def thesaurus(request, sample_file, tmp_path_factory):
    """Two corpora, so that one thesaurus is stored and the other computed on demand."""
    if request.param == "sample":
        first, second = sample_file, sample_file.parent / "formats" / "ud.conllu"
    else:
        corpora = request.getfixturevalue("reference_data") / "corpora"
        first, second = corpora / "brown", corpora / "ewt"
    with pvduck.open(tmp_path_factory.mktemp("lin") / "lin.duckdb", write=True) as db:
        db.load(first, corpus="first")
        db.load(second, corpus="second")
        yield db


@pytest.mark.parametrize("corpus", ["all", "first"])
def test_neighbours_and_measures(thesaurus, corpus):
    def rows(query):
        return thesaurus.sql(f"{query} where corpus = $corpus", corpus=corpus).rows()

    name = "concat_ws(' ', verb, particle)"
    entries = {entry for entry, uses in rows(f"select {name}, uses from verb_counts") if uses >= 10}
    triples = rows(f"select {name}, relation, argument from verb_arguments")
    expected = oracle.Thesaurus(triples, entries)
    verbs = sorted(entries)[:: 1 + len(entries) // 400]

    found = thesaurus.sql(
        """select verb, list(neighbour order by rank), list(similarity order by rank)
        from neighbours where corpus = $corpus group by verb""",
        corpus=corpus,
    ).rows_by_key("verb", unique=True)
    assert len(found) > 30
    for verb in verbs:
        neighbours, similarities = found.get(verb, ([], []))
        nearest = expected[verb]
        assert neighbours == [neighbour for neighbour, _ in nearest], verb
        assert np.allclose(similarities, [score for _, score in nearest], rtol=0, atol=1e-10)

    measures = thesaurus.sql(
        "select * from neighbour_overlaps where corpus = $corpus", corpus=corpus
    )
    assert len(measures) == sum(" " in entry for entry in found)
    for row in measures.drop("corpus").iter_rows(named=True):
        verb, particle = row.pop("verb"), row.pop("particle")
        if verb in found:
            assert row == pytest.approx(oracle.overlaps(expected, f"{verb} {particle}"), abs=1e-10)
        else:
            assert {name for name, score in row.items() if score is not None} == {"sameparticle"}
