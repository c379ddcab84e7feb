import math

import numpy as np
import pytest

import pvduck
from pvduck.ingest.annotate.closed_classes import COMPLEX_PREPOSITIONS
from tests.sql import oracle


@pytest.fixture(scope="module")
def wsj(reference_data, tmp_path_factory):
    train = reference_data / "corpora" / "conll2000" / "train.txt"
    with pvduck.open(tmp_path_factory.mktemp("wsj") / "wsj.duckdb", write=True) as db:
        db.load(train, corpus="all")
        # Lemmas are tested on their own; here they are given.
        words = db.sql(
            "select form, tag, lemmas.lemma from words join lemmas using (lemma_id) "
            "order by word_id desc"
        )
        lemma_of = {(form, tag): lemma for form, tag, lemma in words.rows()}
        yield db, oracle.count(train.read_text(), lemma_of, COMPLEX_PREPOSITIONS)


def as_dict(db, query):
    return {row[:-1]: row[-1] for row in db.sql(query).rows()}


def test_distance_counts(wsj):
    db, counts = wsj
    assert (
        as_dict(db, "select verb, preposition, distance, frequency from distance_counts")
        == counts.distances
    )


def test_stranded_counts(wsj):
    db, counts = wsj
    query = "select verb, preposition, stranded from stranded_counts where stranded > 0"
    assert as_dict(db, query) == counts.stranded


def test_contingency(wsj):
    db, counts = wsj
    expected = {}
    for (verb, preposition, distance), joint in counts.distances.items():
        if distance == 0:
            verbs, prepositions = counts.verbs[verb], counts.prepositions[preposition]
            rest = counts.chunks - verbs - prepositions + joint
            expected[verb, preposition] = [joint, verbs - joint, prepositions - joint, rest]
    assert (
        as_dict(db, "select verb, preposition, [o11, o12, o21, o22] from contingency") == expected
    )


def test_objects_and_skew(wsj):
    db, counts = wsj
    assert (
        as_dict(db, "select verb, preposition, noun, uses from object_distribution")
        == counts.pair_objects
    )
    skews = as_dict(
        db, "select verb, preposition, skew from association_scores where frequency >= 8"
    )
    assert len(skews) > 50
    assert skews == pytest.approx({pair: oracle.skew(counts, *pair) for pair in skews}, abs=1e-7)


def test_no_score_is_nan_and_rankings_repeat(wsj):
    db, _ = wsj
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
