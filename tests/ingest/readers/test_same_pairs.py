"""One text gives the same pairs in every format and tagset."""

import pytest

PREPOSITIONS = [
    ("depend", "on", 0),
    ("give", "to", 1),
    ("look", "for", 0),
    ("open", "by", 0),
    ("put", "with", 1),
    ("refer", "to", 0),
    ("run", "out of", 0),
    ("talk", "about", 2),
    ("talk", "to", 0),
    ("wait", "for", 0),
]
PARTICLES = [("call", "off"), ("carry", "out"), ("pick", "up"), ("put", "up")]


@pytest.mark.slow
def test_pairs(new_database, sample):
    db = new_database()
    db.load(sample, corpus="all")

    pairs = db.sql("select verb, preposition, distance from verb_prepositions")
    assert sorted(pairs.rows()) == PREPOSITIONS
    assert sorted(db.sql("select verb, particle from verb_particles").rows()) == PARTICLES
