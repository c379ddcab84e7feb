import polars as pl
import pytest

import pvduck
from pvduck import PvduckError, UsageError


def marked(row):
    sentence = row["sentence"]
    verb = sentence[row["verb_start"] : row["verb_end"]]
    return verb, sentence[row["partner_start"] : row["partner_end"]]


def sentences_of(conllu):
    for block in conllu.read_text("utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        yield "".join(row[1] + " " * ("SpaceAfter=No" not in row[9]) for row in rows).strip()


def test_sentences_keep_their_spacing_and_name_their_document(sample, sample_file):
    examples = sample.examples("pick up")

    assert len(examples) > 20
    assert set(examples["sentence"]) <= set(sentences_of(sample_file))
    for document, sentence in examples.select("document", "sentence").rows():
        text = (sample_file.parent / "sample" / "text" / f"{document}.txt").read_text("utf-8")
        assert sentence in " ".join(text.split())


@pytest.mark.parametrize(
    ("entry", "forms", "partner"),
    [
        ("pick up", {"pick", "picks", "picked", "picking"}, "up"),
        ("refer to", {"refer", "refers", "referred", "referring"}, "to"),
        ("put up with", {"put", "puts", "putting"}, "up with"),
    ],
)
def test_the_offsets_point_at_the_verb_and_its_partner(sample, entry, forms, partner):
    found = {marked(row) for row in sample.examples(entry).to_dicts()}

    assert {verb.lower() for verb, _ in found} <= forms
    assert {words.lower() for _, words in found} == {partner}


def test_a_complex_preposition_is_marked_whole(corpus):
    db = corpus("Zoë/NNP acted/VBD because/IN of/IN fear/NN ./.")

    assert marked(db.examples("act because of").row(0, named=True)) == ("acted", "because of")


def test_filters_pick_the_uses_that_they_name(corpus):
    db = corpus(
        "Kim/NNP picked/VBD it/PRP up/RP ./.",
        "Sam/NNP picked/VBD up/RP the/DT books/NNS ./.",
        "Mail/NN was/VBD picked/VBN up/RP ./.",
        "Trade/NN picked/VBD up/RP ./.",
    )

    def first_words(**filters):
        return {one.split()[0] for one in db.examples("pick up", **filters)["sentence"]}

    assert first_words(split=True) == {"Kim"}
    assert first_words(passive=True) == {"Mail"}
    assert first_words(passive=False, frame="v-prt-np") == {"Kim", "Sam"}
    assert first_words(object="Book") == {"Sam"}
    assert first_words(subject="trade") == {"Trade"}
    assert first_words(object="unheard") == set()


def test_whole_short_sentences_come_first_and_repeats_last(corpus):
    start = "We/PRP rely/VBP on/IN the/DT man/NN"
    good = f"{start} in/IN the/DT house/NN ./."
    db = corpus(
        start.replace("We", "we"), start + " and/CC the/DT man/NN" * 12 + " ./.", good, good
    )

    sentences = db.examples("rely on")["sentence"].to_list()

    assert sentences[0] == sentences[3] == "We rely on the man in the house."


def test_the_best_examples_come_from_different_documents(sample):
    assert sample.examples("deal with", limit=5)["document"].n_unique() == 5


def test_a_seed_fixes_the_draw(sample):
    def draw(seed, limit):
        return sample.examples("deal with", random=True, seed=seed, limit=limit)[
            "token_id"
        ].to_list()

    assert draw(1, 5) == draw(1, None)[:5] != draw(2, 5)


def test_distance_0_gives_baldwins_frequency(sample):
    grid = sample.sql("from contingency where corpus = 'all' and o11 >= 3 order by all")
    for row in grid.gather_every(24).to_dicts():
        examples = sample.examples(f"{row['verb']} {row['preposition']}", distance=0)
        assert len(examples) == examples["matches"][0] == row["o11"]


def test_examples_for_many_entries_are_those_for_each(sample):
    entries = ["give up", "wait for"]
    query = "select entry, sentence from best_examples('all', $entries, null, 2, 100)"

    assert sample.sql(query, entries=entries).rows() == [
        (entry, one) for entry in entries for one in sample.examples(entry, limit=2)["sentence"]
    ]


def test_a_lemma_goes_before_an_inflected_form(corpus):
    db = corpus("They/PRP saw/VBD him/PRP off/RP ./.", "We/PRP will/MD saw/VB it/PRP off/RP ./.")

    assert db.readings(" SAW  off") == ["saw off", "see off"]


def test_mistakes_are_named(sample):
    with pytest.raises(PvduckError, match="Did you mean 'look for'"):
        sample.examples("lok for")
    with pytest.raises(PvduckError, match="no corpus 'poems'"):
        sample.examples("look for", corpus="poems")
    with pytest.raises(UsageError, match=r"'pasive'.*passive"):
        sample.examples("look for", pasive=True)
    with pytest.raises(UsageError, match="from 0 to 4"):
        sample.examples("look for", distance=5)


def test_a_very_long_sentence_needs_little_memory(new_database):
    forms, tags = ["we", "relied", "on", "it", "and"], ["PRP", "VBD", "IN", "PRP", "CC"]
    db = new_database()
    db.load_frame(pl.DataFrame({"form": forms * 9800, "tag": tags * 9800}), corpus="long")
    db.close()

    with pvduck.open(db.path, memory_limit="200MB", spill_limit="1MB", threads=2) as small:
        found = small.examples("rely on", limit=25)
        assert len(small.export(top=1)) == 1
        assert len(small.show("rely on").filter(section="example")) == 1
    marked = {row[1][row[3] : row[6]] for row in found.rows()}
    assert (len(found), marked) == (25, {"relied on"})
