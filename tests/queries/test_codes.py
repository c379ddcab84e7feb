"""Users' own columns, from a sheet into the database and through all that may happen to it."""

import csv

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pvduck
from pvduck.inputs.codes import CodedSheet
from pvduck.output.write import write

SENTENCES = [
    "Kim/NNP picked/VBD the/DT cat/NN up/RP ./.",
    "The/DT committee/NN referred/VBD to/TO the/DT report/NN ./.",
    "Sam/NNP gave/VBD up/RP the/DT plan/NN ./.",
]
CODES = [("pick up", "animate", 1), ("refer to", None, 2), ("give up", "=thing, 'so'", None)]


@pytest.fixture
def text(tmp_path):
    (path := tmp_path / "story.pos").write_text("\n".join(SENTENCES) + "\n")
    return path


@pytest.fixture
def db(new_database, text):
    db = new_database()
    db.load(text, corpus="story")
    return db


@pytest.fixture
def sheet(db):
    _, animacy, rating = zip(*CODES, strict=True)
    return db.uses().with_columns(Animacy=pl.Series(animacy), rating=pl.Series(rating))


@pytest.fixture
def take(db, tmp_path):
    def take(frame, into=db, **options):
        write(frame, path=tmp_path / "sheet.csv")
        return into.import_codes(tmp_path / "sheet.csv", **options)

    return take


def coded(db):
    return db.uses().select("entry", "animacy", "rating").rows()


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json", "parquet"])
def test_codes_come_back_from_each_format(db, sheet, tmp_path, suffix):
    write(sheet, path=tmp_path / f"sheet.{suffix}")

    assert db.import_codes(tmp_path / f"sheet.{suffix}").values == {"animacy": 2, "rating": 2}
    assert coded(db) == CODES


def test_a_sheet_as_other_programs_save_it(db, sheet, tmp_path):
    """Row numbers and NA from R, 1.0 from pandas, and semicolons and WAHR from a German Excel."""
    words = {None: "NA", True: "WAHR", False: "FALSCH"}
    rows = [
        [number, *(f"{one},0" if type(one) is int else words.get(one, one) for one in row), ""]
        for number, row in enumerate(sheet.reverse().rows(), 1)
    ]
    with (tmp_path / "sheet.csv").open("w", encoding="utf-8-sig", newline="") as file:
        header = ["", *(name.replace("_", " ").title() for name in sheet.columns), ""]
        csv.writer(file, delimiter=";").writerows([["My coding"], [], header, *rows, [""] * 5])

    assert db.import_codes(tmp_path / "sheet.csv").values.keys() == {"animacy", "rating"}
    assert coded(db) == CODES


@given(
    st.lists(st.from_regex(r"[=@'a-z][a-z,;'\"\t\n é]{0,8}z", fullmatch=True), min_size=1),
    st.sampled_from(["csv", "tsv", "xlsx"]),
)
def test_any_note_is_read_as_it_was_written(tmp_path_factory, notes, suffix):
    path = tmp_path_factory.mktemp("notes") / f"sheet.{suffix}"
    ids = [f"ab-{number}-9" for number in range(len(notes))]
    write(pl.DataFrame({"use_id": ids, "note": notes}), path=path)

    assert [value for value, _ in CodedSheet(path).codes(["note"]).values()] == notes


def test_codes_filter_uses(db, sheet, take):
    take(sheet)

    assert db.uses(where="animacy=animate")["entry"].to_list() == ["pick up"]
    assert db.uses(where="rating>1")["entry"].to_list() == ["refer to"]
    assert db.codes().filter(code="rating").rows() == [("rating", "1", 1), ("rating", "2", 1)]


def test_a_later_sheet_changes_only_its_filled_cells(db, sheet, take):
    take(sheet)

    assert take(db.uses().with_columns(rating=pl.Series([None, 5, 6]))).changed == 1
    assert db.uses()["rating"].to_list() == [1, 5, 6]
    assert db.drop_code("Rating") == 3
    assert "rating" not in db.uses().columns


def test_a_table_of_examples_will_do(db, take):
    assert take(db.examples("pick up").with_columns(mine=1)).values == {"mine": 1}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: s.drop("use_id"), "needs a header row with the column use_id"),
        (lambda s: s.drop("Animacy", "rating"), "no filled column of your own"),
        (lambda s: s.with_columns(pl.col("use_id") + "1"), r"csv:2: no use .* 3 such rows"),
        (lambda s: s.with_columns(use_id=None), "csv:2: has animacy but no use_id"),
        (
            lambda s: s.with_columns(use_id=pl.first("use_id")).select("use_id", "rating"),
            "csv:3: .* on line 2",
        ),
        (lambda s: s.with_columns(rating=pl.lit("#DIV/0!")), "csv:2: rating is #DIV/0!"),
        (lambda s: s.with_columns(sense=2), "csv:2: sense is '2' .* my_sense"),
        (lambda s: s.with_columns(placement=pl.lit("split")), "csv:3: placement is 'split'"),
        (lambda s: s.with_columns(object=pl.lit("animal")), "csv:2: object is 'animal'"),
        (lambda s: s.with_columns(object_length=9), "csv:2: object_length is '9'"),
    ],
)
def test_a_faulty_sheet_is_refused_whole(db, sheet, take, change, message):
    with pytest.raises(pvduck.InputError, match=message):
        take(change(sheet))
    assert db.codes().is_empty()


def test_columns_and_rows_can_be_left_out(db, sheet, take):
    ids = pl.Series([*sheet["use_id"][:1], "gone-1-2", "gone-3-4"])
    done = take(sheet.with_columns(use_id=ids, sense=2), columns=["Rating"], skip_unknown=True)

    assert (done.values, done.skipped) == ({"rating": 1}, [3])


def test_codes_survive_loads_and_upgrades(db, sheet, take, text):
    take(sheet)

    text.write_text(text.read_text().replace("cat/NN", "cat/NNS"))
    db.load(text, corpus="story", replace=True)
    db.upgrade()
    assert coded(db) == CODES


def test_an_edited_text_keeps_the_codes_of_its_unchanged_sentences(db, sheet, take, text):
    take(sheet)
    original = text.read_text()

    text.write_text(original.replace("the/DT report", "a/DT longer/JJR report"))
    db.load(text, corpus="story", replace=True)
    assert coded(db) == [CODES[0], ("refer to", None, None), CODES[2]]

    text.write_text(original)
    db.load(text, corpus="story", replace=True)
    assert coded(db) == CODES


@pytest.mark.slow
def test_codes_travel_in_snapshots_and_merges(db, sheet, take, text, new_database, tmp_path):
    take(sheet)
    db.snapshot(tmp_path / "full.duckdb")
    blank, other = new_database(), new_database()
    other.load(text)
    take(sheet.select("use_id", rating=pl.Series([7, None, None])), into=other)

    assert blank.load(tmp_path / "full.duckdb").codes == 4
    assert coded(blank) == CODES
    assert other.load(tmp_path / "full.duckdb").code_conflicts == [
        (sheet["use_id"][0], "rating", "7", "1")
    ]
    assert coded(other) == [("pick up", "animate", 7), *CODES[1:]]


@pytest.mark.slow
def test_codes_go_nowhere_without_their_text(db, sheet, take, tmp_path):
    take(sheet.with_columns(note=pl.lit("Zyzzyva")))
    (tmp_path / "more.pos").write_text("We/PRP went/VBD on/RP ./.\n")
    db.load(tmp_path / "more.pos", corpus="more")

    db.snapshot(tmp_path / "counts.duckdb", text=False)
    db.snapshot(tmp_path / "more.duckdb", corpus="more")
    db.remove("story", delete_documents=True)
    for path in ["counts.duckdb", "more.duckdb", db.path]:
        assert b"Zyzzyva" not in (tmp_path / path).read_bytes()
    assert db.sql("from pv_data.codes").is_empty()
    with pvduck.open(tmp_path / "more.duckdb") as more:
        assert more.sql("from pv_data.codes").is_empty()
