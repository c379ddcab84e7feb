import csv
import io
import shutil
from collections import Counter

import polars as pl
import pytest

import pvduck
from pvduck import PvduckError
from pvduck.queries import tallies


@pytest.fixture(scope="module")
def dated_path(empty_path, sample_file, tmp_path_factory):
    """The sample with years. Some documents have more attributes, and some uses a code."""
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("dated") / "dated.duckdb")
    with pvduck.open(path, write=True) as db:
        db.load(sample_file, metadata=sample_file.with_name("sample-years.csv"))
        db.subcorpus("early", "year<1970")
        db.sql("""
            insert into document_attributes
            select document_id, unnest(['date', 'tokens', 'frame']), unnest([day, size, 'oak'])
            from (values
                ('news-flood', '1969-12-31', '0.3'), ('news-bridge', '1970-1-1', '0.29'),
                ('fiction-pass', '1970-01-20', '0.35'), ('academic-soil', 'n.d.', '-0.05')
            ) as given (document, day, size) inner join documents using (document);
            insert into pv_data.codes
            select use_id, 'mood', case when is_split then 'glad' else 'sad' end
            from uses where corpus = 'all' and frame = 'V Prt NP';
            insert into pv_data.sampled_uses (use_id, entry, weight, sense)
            select use_id, entry, 1, case when entry = 'give up' and is_split then 2 else 1 end
            from uses where corpus = 'all' and entry in ('give up', 'look for')
        """)
    return path


@pytest.fixture
def db(dated_path):
    with pvduck.open(dated_path) as db:
        yield db


def nonzero(counts, *keys):
    return {row[:-1]: row[-1] for row in counts.filter(pl.col("uses") > 0)[*keys, "uses"].rows()}


@pytest.mark.slow
@pytest.mark.parametrize("corpus", ["all", "early"])
def test_every_count_is_that_of_the_view_and_of_show(db, corpus):
    uses = db.sql("from uses where corpus = $corpus", corpus=corpus)
    keys = ["document_id", "entry", "frame"]
    by_document = db.count(by=["document", "frame"], each=True, corpus=corpus)
    totals = nonzero(db.count(by="frame", each=True, corpus=corpus), "entry", "frame")
    frames = db.sql("from frames where corpus = $corpus order by uses desc, entry", corpus=corpus)

    assert nonzero(by_document, *keys) == Counter(uses[keys].rows())
    assert totals == nonzero(frames, "entry", "frame")
    assert len(by_document) == len(totals) * uses["document_id"].n_unique()
    for entry in [*frames["entry"][:3], "look"]:
        shown = db.show(entry, corpus=corpus, examples=0).filter(section="summary")
        [row] = db.count(entry, corpus=corpus).to_dicts()
        frequency = shown.filter(item="frequency")["uses", "value"].row(0)
        assert (row["uses"], row["per_million"]) == pytest.approx(frequency)
        assert row["uses"] == len(db.examples(entry, corpus=corpus))


def test_study_columns_and_codes_agree_with_the_sheet(db):
    where = ["year>=1960", "object_length<3", "genre!=news"]
    keys = ["genre", "placement", "mood"]
    counts, sheet = db.count(by=keys, where=where), db.uses()

    assert nonzero(counts, *keys) == Counter(db.uses(where=where)[keys].rows())
    assert counts.filter(pl.col("placement").is_null())["share"].unique().to_list() == [None]
    plain = ["verb", "particle", "preposition", "object", "is_passive", "is_stranded"]
    for key in [*plain, "clause", "stranding", "has_directional"]:
        assert nonzero(db.count(by=key), key) == Counter(sheet[[key]].rows()), key
    binned = Counter((n and n // 2 * 2,) for n in sheet["object_length"])
    assert nonzero(db.count(by="object_length:2"), "object_length") == binned
    shares = db.count(by="mood", where="mood!=sad").filter(mood="glad")
    assert shares["uses", "share"].row(0) == (len(db.uses(split=True)), 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "where",
    [
        "placement=split",
        "placement!=split",
        "stranding=stranded",
        "clause=relative",
        "has_directional=false",
        "mood=glad",
        "entry=give up",
        ["placement=split", "object_length<2"],
    ],
)
def test_a_condition_counts_the_rows_of_the_sheet(db, where):
    keys = ["object_kind", "has_directional"]

    assert nonzero(db.count(by=keys, where=where), *keys) == Counter(
        db.uses(where=where)[keys].rows()
    )


def test_each_verb_has_its_own_senses(db):
    senses = [("give up", 1), ("give up", 2), ("look for", 1)]
    sampled = "select entry, sense, count(*) from pv_data.sampled_uses group by all order by all"
    counts = db.count(["look for", "give up"], by="sense")

    assert counts["entry", "sense"].rows() == senses
    assert counts["entry", "sense", "uses"].rows() == db.sql(sampled).rows()


def test_conditions_on_documents_narrow_the_denominators_and_those_on_uses_do_not(db):
    sizes = dict(db.info()["corpus", "tokens"].rows())
    verbs = db.sql("select sum(uses) from verb_counts where corpus = 'early'").item()
    early = db.count(where="year<1970")

    assert early.equals(db.count(corpus="early"))
    assert early["tokens", "verbs"].row(0) == (sizes["early"], verbs)
    assert early["per_thousand_verbs"][0] == pytest.approx(1000 * early["uses"][0] / int(verbs))
    assert db.count(where={"is_passive": True})["tokens"][0] == sizes["all"]


def test_verbs_lists_frames_and_kinds(db, tmp_path):
    (tmp_path / "mine.csv").write_text("verb,frame\ngive up,V Prt\nlook for,\nzonk out,\n", "utf-8")
    frames = nonzero(db.sql("from frames where corpus = 'all'"), "entry", "frame")
    looking = sum(uses for (entry, _), uses in frames.items() if entry == "look for")
    giving = frames["give up", "V Prt"]
    listed = db.count(verb_list=tmp_path / "mine.csv")
    total = db.count(verb_list=tmp_path / "mine.csv", each=False)
    kinds = ["phrasal", "prepositional", "phrasal-prepositional"]

    assert listed["entry", "uses"].rows() == [
        ("give up", giving),
        ("look for", looking),
        ("zonk out", 0),
    ]
    assert total["entry", "uses"].rows() == [("mine", giving + looking)]
    assert db.count(["gave up", "give up"], frame="v-prt")["uses"].to_list() == [giving]
    assert sum(db.count(kind=kind)["uses"].item() for kind in kinds) == sum(frames.values())
    assert db.count("refer to", where="genre=conversation")["uses"].to_list() == [0]
    assert db.count(each=True, min_frequency=10)["uses"].min() >= 10


@pytest.mark.parametrize(
    ("key", "documents"),
    [
        ("year:10", [(1950, 4), (1960, 5), (1970, 7), (1980, 4)]),
        ("decade", [(1950, 4), (1960, 5), (1970, 7), (1980, 4)]),
        ("date:decade", [(1960, 1), (1970, 2), (None, 17)]),
        ("date:month", [("1969-12", 1), ("1970-01", 2), (None, 17)]),
        ("tokens:0.1", [(-0.1, 1), (0.2, 1), (0.3, 2), (None, 16)]),
        ("attribute_frame", [("oak", 4), (None, 16)]),
        ("Year:100, corpus", [(1900, 9), (1900, 20)]),
        ("corpus", [("early", 9), ("sample", 20)]),
    ],
)
def test_groups(db, key, documents):
    assert db.count(by=key).select(pl.nth(0), "documents").rows() == documents


def test_a_trend_has_the_counts_of_its_verbs(db):
    trends = db.count(by="year", trend=True)
    referring = trends.filter(entry="refer to")

    assert trends["z"].abs().round(8).is_sorted(descending=True) and trends["uses"].min() == 3
    assert referring["trend", "uses"].row(0) == ("falls", db.count("refer to")["uses"][0])
    assert db.count("refer to", by="year", trend=True)["z"][0] == pytest.approx(referring["z"][0])
    assert db.count(by="decade", kind="phrasal", each=False, trend=True)["trend"].item() == "rises"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "yeer"}, "has the key 'yeer'.*year"),
        ({"by": "year:0"}, "names no bins"),
        ({"by": "year:month"}, "need dates"),
        ({"by": "genre", "trend": True}, "need numbers or dates"),
        ({"trend": True}, "needs one key"),
        ({"by": "year:century", "trend": True}, "three or more values"),
        ({"where": "year>2000"}, "no document of 'all' has year>2000"),
        ({"where": "placement=splt"}, "joined, no choice, split"),
        ({"kind": "phrasal", "frame": "V P NP"}, "V Prt, V Prt NP"),
        ({"by": "document", "each": True}, "over 1,000 rows"),
    ],
)
def test_a_mistake_is_named(db, monkeypatch, options, message):
    monkeypatch.setattr(tallies, "MOST_ROWS", 1000)
    with pytest.raises(PvduckError, match=message):
        db.count(**options)


def test_the_command_writes_a_table_and_a_plot(run, dated_path, tmp_path):
    plot = tmp_path / "plot.svg"
    options = ["--by", "genre", "--where", "year!=1951", "--format", "csv", "--plot", plot]
    done = run("count", dated_path, "refer", "to", *options)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))

    assert [(row["genre"], row["entry"], row["documents"]) for row in rows[:2]] == [
        ("academic", "refer to", "4"),
        ("conversation", "refer to", "5"),
    ]
    assert all(word in plot.read_text("utf-8") for word in ("refer to", "conversation"))
