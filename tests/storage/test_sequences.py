"""Whatever a user does to files and database, it ends as a fresh load of the final texts would."""

import random
import shutil

import pytest

import pvduck

WORDS = [f"{start}{end}" for start in ("ba", "ko", "mi", "tu", "ze") for end in "bdfgklmnprtv"]


class Story:
    """Folders of files of documents, each a text and a genre, and what the database should hold."""

    def __init__(self, chance, folder, empty_path):
        self.chance, self.folder, self.empty_path = chance, folder, empty_path
        self.words, self.numbers = iter(WORDS), iter(range(1000))
        self.genres = {}  # of each long text
        self.files = {}  # corpus -> file name -> documents
        self.places = {}  # corpus -> its folder
        self.subcorpora = {}  # name -> the long texts that it had
        self.use_ids = {}
        self.db = self.open_new()

    def open_new(self):
        path = shutil.copy(self.empty_path, self.folder / f"{next(self.numbers)}.duckdb")
        return pvduck.open(path, write=True)

    def document(self):
        if self.chance.random() < 0.25:
            return "yes"
        if self.genres and self.chance.random() < 0.25:
            return self.chance.choice(sorted(self.genres))
        self.genres[word := next(self.words)] = self.chance.choice(["news", "verse"])
        return word

    def new_file(self):
        """It starts and ends with texts of its own, so that no "yes" is in doubt."""
        own = [next(self.words), next(self.words)]
        middle = [self.document() for _ in range(self.chance.randint(0, 3))]
        self.genres |= dict.fromkeys(own, "news")
        return [own[0], *middle, own[1]]

    def write(self, corpus, folder):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, documents in self.files[corpus].items():
            lines = []
            for word in documents:
                tagged = f"{word}s/NNS looked/VBD at/IN {word * 3}/NN {word}ly/RB gave/VBD up/RP"
                tokens = "Yes/UH" if word == "yes" else f"{tagged} {word * 4}/NN {word}ish/JJ"
                lines += ["# newdoc", f"# genre = {self.genres.get(word, 'answer')}"]
                for number, token in enumerate(tokens.split(), 1):
                    lines.append(
                        "{}\t{}\t_\t_\t{}\t_\t_\t_\t_\t_".format(number, *token.split("/"))
                    )
                lines.append("")
            (folder / name).write_text("\n".join(lines) + "\n")
        return folder

    def reload(self, corpus):
        folder = self.write(corpus, self.places[corpus])
        self.db.load(folder, corpus=corpus, replace=True, prune=True)

    def load(self):
        corpus = f"c{next(self.numbers)}"
        self.files[corpus] = {f"{n}.conllu": self.new_file() for n in range(2)}
        self.places[corpus] = self.folder / corpus
        self.reload(corpus)

    def edit(self, corpus=None):
        corpus = corpus or self.chance.choice(sorted(self.files))
        documents = self.files[corpus][self.chance.choice(sorted(self.files[corpus]))]
        if len(documents) > 2 and self.chance.random() < 0.5:
            del documents[self.chance.randrange(1, len(documents) - 1)]
        else:
            documents.insert(self.chance.randrange(1, len(documents)), self.document())
        self.reload(corpus)

    def move(self):
        corpus = self.chance.choice(sorted(self.files))
        self.places[corpus] = self.places[corpus].rename(self.folder / f"m{next(self.numbers)}")
        self.edit(corpus) if self.chance.random() < 0.5 else self.reload(corpus)

    def delete_file(self):
        corpus = self.chance.choice(sorted(self.files))
        if len(self.files[corpus]) > 1:
            self.reload(corpus)  # after a snapshot, this is how it learns where its files are
            self.files[corpus].popitem()
            self.reload(corpus)

    def subcorpus(self):
        name = f"s{next(self.numbers)}"
        self.db.subcorpus(name, {"genre": "news"})
        self.subcorpora[name] = {word for word in self.texts() if self.genres.get(word) == "news"}

    def remove(self):
        if len(self.files) > 1:
            del self.files[corpus := self.chance.choice(sorted(self.files))]
            self.db.remove(corpus, delete_documents=True)

    def snapshot(self):
        path = self.db.snapshot(self.folder / f"{next(self.numbers)}.duckdb").path
        self.db.close()
        self.db = pvduck.open(path, write=True)

    def merge(self):
        """A colleague has loaded one of the folders, and sends that back."""
        corpus = self.chance.choice(sorted(self.files))
        with self.open_new() as other:
            other.load(self.write(corpus, self.folder / "theirs"), corpus=corpus)
            path = other.snapshot(self.folder / f"{next(self.numbers)}.duckdb").path
        self.db.load(path)

    def start_again(self):
        self.db.close()
        path, self.db = self.db.path, self.open_new()
        self.db.load(path)

    def texts(self):
        return {word for files in self.files.values() for one in files.values() for word in one}

    def check_ids_and_subcorpora(self):
        query = (
            "select use_id, entry || tokens.form from entry_uses('all', ['look at', 'give up']) "
            "join tokens on tokens.token_id = partner_id + 1"
        )
        for use_id, words in self.db.sql(query).rows():
            assert self.use_ids.setdefault(use_id, words) == words
            assert self.use_ids.setdefault(words, use_id) == use_id
        for name, words in self.subcorpora.items():
            words &= self.texts()
            assert {form[:-1] for c, form, _ in contents(self.db) if c == name} == words


def contents(db):
    return db.sql(
        "select corpus, form, value from corpus_documents join documents using (document_id) "
        "join tokens on token_id = first_token "
        "join document_attributes as given on given.document_id = documents.document_id "
        "order by all"
    ).rows()


STEPS = [
    "load",
    "edit",
    "edit",
    "move",
    "delete_file",
    "subcorpus",
    "remove",
    "snapshot",
    "merge",
    "start_again",
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 3, 7])
def test_any_sequence_equals_a_fresh_load(seed, tmp_path, empty_path, numbers):
    chance = random.Random(seed)
    story = Story(chance, tmp_path, empty_path)
    for step in ["load", "load", *chance.sample(STEPS, len(STEPS))]:
        print(step)
        getattr(story, step)()
        story.check_ids_and_subcorpora()

    with story.db as db, story.open_new() as fresh:
        for corpus in story.files:
            fresh.load(story.write(corpus, tmp_path / "fresh" / corpus), corpus=corpus)
        assert [row for row in contents(db) if row[0] not in story.subcorpora] == contents(fresh)
        assert numbers(db) == numbers(fresh)
