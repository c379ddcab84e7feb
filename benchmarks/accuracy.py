"""Measure annotation against gold: python -m benchmarks.accuracy"""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pvduck
from benchmarks.reference import DATA, markdown
from pvduck.ingest.readers.spacy_tokens import sentences_of
from pvduck.ingest.readers.streams import zstd

Found = set[tuple[Any, ...]]
Treebank = list[list[list[str]]]  # the words of each sentence, as CoNLL-U fields


@dataclass
class Match:
    gold: Found
    found: Found

    @property
    def precision(self) -> float:
        return 100 * len(self.gold & self.found) / len(self.found)

    @property
    def recall(self) -> float:
        return 100 * len(self.gold & self.found) / len(self.gold)

    @property
    def f1(self) -> float:
        return 200 * len(self.gold & self.found) / (len(self.gold) + len(self.found))

    def cells(self) -> list[str]:
        shares = self.precision, self.recall, self.f1
        return [f"{len(self.gold):,}", *(f"{share:.1f}" for share in shares)]


def query(folder: Path, name: str, text: str, *queries: str) -> list[Found]:
    (folder / name).write_text(text, encoding="utf-8")
    with pvduck.open(folder / f"{name}.duckdb", write=True) as db:
        db.load(folder / name, corpus="all")
        return [set(db.sql(one).rows()) for one in queries]


def chunker(data: Path, folder: Path) -> dict[str, Match]:
    """The test file of CoNLL-2000, with and without its chunk column."""
    adjacent = """select verb_token_id, preposition_token_id from verb_prepositions
        where distance = 0 and not in_adverb_chunk"""
    queries = {
        "chunks": """select chunk_type, min(token_id), max(token_id) from tokens
            where chunk_type != 'O' group by chunk_type, chunk_id""",
        "adjacent verb and preposition": adjacent,
        "the same, where the verb is tagged as one": f"""{adjacent}
            and verb_token_id in (select token_id from tokens where tag like 'VB%')""",
    }
    text = (data / "corpora" / "conll2000" / "test.txt").read_text()
    tags = "\n".join("\t".join(line.split()[:2]) for line in text.splitlines())
    gold = query(folder, "chunked", text, *queries.values())
    found = query(folder, "tagged", tags, *queries.values())
    return dict(zip(queries, map(Match, gold, found), strict=True))


def read_treebank(path: Path) -> Treebank:
    with zstd.open(path) if path.suffix == ".zst" else path.open("rb") as file:
        blocks = file.read().decode().strip().split("\n\n")
    sentences = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    return [[fields for fields in lines if fields[0].isdigit()] for lines in sentences]


def ewt(data: Path) -> Treebank:
    paths = sorted((data / "corpora" / "ewt").glob("*.conllu"))
    return [words for path in paths for words in read_treebank(path)]


def as_conllu(sentences: Treebank) -> str:
    return "\n".join("".join("\t".join(word) + "\n" for word in words) for words in sentences)


def parse_with_spacy(sentences: Treebank) -> Treebank:
    """The same words, as spaCy annotates them. It may split a sentence."""
    import spacy
    from spacy.tokens import Doc

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    docs = (
        Doc(nlp.vocab, [w[1] for w in words], ["SpaceAfter=No" not in w[9] for w in words])
        for words in sentences
    )
    return [
        [
            [
                *map(str, (place, w.form, w.lemma, w.upos, w.tag, "_", w.head, w.relation, "_")),
                "_" if w.space_after else "SpaceAfter=No",
            ]
            for place, w in enumerate(words, 1)
        ]
        for doc in nlp.pipe(docs)
        for words in sentences_of(doc)
    ]


def verb_lemmas(data: Path, folder: Path) -> float:
    """The percentage of verbs, auxiliaries included, that get their gold lemma without it."""
    sentences = ewt(data)
    blanked = as_conllu([[[*w[:2], "_", *w[3:]] for w in words] for words in sentences])
    [found] = query(folder, "blanked", blanked, "select token_id, lemma from tokens")
    words = [word for sentence in sentences for word in sentence]
    gold = {
        (place, word[2].lower()) for place, word in enumerate(words) if word[4].startswith("VB")
    }
    return 100 * len(gold & found) / len(gold)


def particles(data: Path, folder: Path) -> dict[str, Match]:
    """spaCy tags and parses the words of each sentence, whose gold is compound:prt."""
    sentences = ewt(data)
    [found] = query(
        folder,
        "spacy",
        as_conllu(parse_with_spacy(sentences)),
        "select verb_token_id, particle_token_id, is_adverbial from verb_particles",
    )
    words = [word for sentence in sentences for word in sentence]
    links = [(at + int(word[6]) - int(word[0]), at, word[7]) for at, word in enumerate(words)]
    gold = {link[:2] for link in links if link[2] == "compound:prt"}
    adverbs = {link[:2] for link in links if link[2] == "advmod"}
    labelled, adverbial = ({row[:2] for row in found if row[2] == kind} for kind in (False, True))
    print(
        f"Of {len(adverbial)} adverbial particles, {len(adverbial & gold)} are compound:prt "
        f"in the gold and {len(adverbial & adverbs)} are advmod of the same verb.\n"
    )
    return {
        "particles that spaCy labels prt": Match(gold, labelled),
        "the same, with adverbial ones that the gold calls particles": Match(
            gold, labelled | adverbial & gold
        ),
        "the same, leaving out those that the gold calls adverbs": Match(
            gold, labelled - adverbs | adverbial & gold
        ),
    }


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        matches = chunker(DATA, Path(scratch)) | particles(DATA, Path(scratch))
        rows = [[name, *match.cells()] for name, match in matches.items()]
        print(markdown(["what", "gold", "precision", "recall", "F1"], rows))
        print(f"Verb lemmas: {verb_lemmas(DATA, Path(scratch)):.1f}% right.")
