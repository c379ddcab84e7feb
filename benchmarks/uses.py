"""Measure single uses against the gold trees of EWT: python -m benchmarks.uses"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pvduck
from benchmarks.accuracy import (
    Found,
    Match,
    Treebank,
    as_conllu,
    ewt,
    parse_with_spacy,
    read_treebank,
)
from benchmarks.gold_uses import Use, gold_uses, is_detached
from benchmarks.reference import DATA, markdown
from pvduck.database import Database

_USES = """
    select verb_token_id, particle_token_id,
        case when preposition is not null then partner_token_id end, frame, is_stranded
    from uses left join verb_particles using (corpus, verb_token_id)
"""


def uses_of(db: Database) -> set[Use]:
    return {Use(*row) for row in db.sql(_USES).rows()}


def found_uses(sentences: Treebank, path: Path) -> tuple[set[Use], set[str]]:
    """The uses that pvduck finds, and the lemmas that it takes for times."""
    path.write_text(as_conllu(sentences), encoding="utf-8")
    with pvduck.open(path.with_suffix(".duckdb"), write=True) as db:
        db.load(path, corpus="all")
        assert db.info()["tokens"][0] == sum(map(len, sentences))
        times = db.sql("select lemma from pv_data.lemmas where is_time_word(lemma)")["lemma"]
        return uses_of(db), set(times)


def tags_alone(sentences: Treebank) -> Treebank:
    return [[[*w[:2], "_", "_", w[4], "_", "_", "_", "_", w[9]] for w in s] for s in sentences]


def compare(gold: Treebank, annotated: Treebank, path: Path) -> dict[str, Match]:
    """A use is right if its verb, particle, preposition and frame all are. "Be" is left out."""
    found, times = found_uses(annotated, path)
    words = [word for sentence in gold for word in sentence]
    forms = [word[1].lower() for word in words]
    every = {use for use in gold_uses(gold, times) if words[use.verb][2] != "be"}
    near = {use for use in every if not is_detached(use, forms)}
    found = {use for use in found if words[use.verb][2] != "be"}
    return {
        "uses": Match(_framed(near), _framed(found)),
        "uses, with detached phrases in the gold": Match(_framed(every), _framed(found)),
        "stranded": Match(_stranded(every), _stranded(found)),
    }


def _framed(uses: set[Use]) -> Found:
    return {use[:4] for use in uses}


def _stranded(uses: set[Use]) -> Found:
    return {(use.verb, use.preposition) for use in uses if use.is_stranded}


def _rows(folder: Path) -> Iterator[list[str]]:
    train = read_treebank(DATA / "gold" / "ewt-train.conllu.zst")
    for part, gold in (("train", train), ("dev and test", ewt(DATA))):
        versions = {
            "gold trees": gold,
            "spaCy": parse_with_spacy(gold),
            "gold tags alone": tags_alone(gold),
        }
        for name, annotated in versions.items():
            for what, match in compare(gold, annotated, folder / f"{part} {name}.conllu").items():
                yield [part, name, what, *match.cells()]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        header = ["EWT", "from", "what", "gold", "precision", "recall", "F1"]
        print(markdown(header, list(_rows(Path(scratch)))))
