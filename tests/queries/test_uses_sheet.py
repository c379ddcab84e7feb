"""The rows of `uses`, against those of `examples`, `show` and the views."""

import polars as pl
import pytest

import pvduck
from pvduck.output.write import write
from pvduck.queries import uses as module

FLAGS = ["passive", "split", "stranded", "fronted"]


def test_it_has_every_row_of_the_views_in_the_order_of_the_text(sample):
    sheet = sample.uses()

    for view in ["uses where corpus = 'all'", "use_features", "use_sentences"]:
        rows = sample.sql(f"from {view}")
        assert len(rows) > 500
        assert sheet.select(rows.columns).sort("use_id").equals(rows.sort("use_id"))
    assert sheet["verb_token_id"].is_sorted()
    assert sheet["use_id"].is_unique().all()


def test_parts_make_no_difference(sample, monkeypatch, tmp_path):
    whole = sample.uses()
    monkeypatch.setattr(module, "PART_USES", 400)

    assert sample.uses().equals(whole)
    assert sample.uses(where="clause!=passive").equals(
        whole.filter(pl.col("clause").ne_missing("passive"))
    )
    write(sample.call(module.uses), path=tmp_path / "all.parquet")
    assert pl.read_parquet(tmp_path / "all.parquet").equals(whole)
    write(sample.call(module.uses), path=tmp_path / "some.tsv", top=401)
    some = pl.read_csv(tmp_path / "some.tsv", separator="\t", schema=whole.schema)
    assert some.equals(whole.head(401))


def test_every_count_is_that_of_the_frames(sample):
    counted = (
        sample.uses().group_by("entry", "frame").agg(pl.len(), *(pl.sum(f"is_{f}") for f in FLAGS))
    )
    frames = sample.sql(
        f"select entry, frame, uses, {', '.join(FLAGS)} from frames where corpus = 'all'"
    )

    assert set(counted.rows()) == set(frames.rows())


@pytest.mark.slow
@pytest.mark.parametrize("entry", ["pick up", "refer to", "put up with", "climb"])
def test_show_and_examples_agree(sample, entry):
    sheet, shown = sample.uses(entry), sample.show(entry).filter(section="frame")
    counts = shown.group_by("item").agg(pl.sum("uses"))
    columns = ["use_id", "document", "sentence", "frame"]

    assert len(sheet) > 0
    assert ("uses", len(sheet)) in counts.rows()
    for flag, uses in counts.filter(pl.col("item").is_in(FLAGS)).rows():
        assert sheet[f"is_{flag}"].sum() == uses
    assert sorted(sheet.select(columns).rows()) == sorted(
        sample.examples(entry).select(columns).rows()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "options"),
    [
        ("pick up", {"split": True}),
        ("pick up", {"object": "it"}),
        ("refer to", {"passive": True}),
        ("refer to", {"fronted": True}),
        ("pick up", {"subject": "she"}),
        ("look for", {"stranded": True}),
        ("look at", {"distance": 0}),
        ("give up", {"frame": "v-prt"}),
    ],
)
def test_each_filter_is_that_of_examples(sample, entry, options):
    found = sample.uses(entry, **options)["use_id"].sort()

    assert len(found) > 0
    assert found.equals(sample.examples(entry, **options)["use_id"].sort())
    if "distance" not in options:
        of_all = sample.uses(**options).filter(entry=entry)
        assert found.equals(of_all["use_id"].sort())


def test_conditions_name_attributes_and_columns(sample):
    wanted = sample.uses().filter(pl.col("object_length") > 1, genre="fiction", placement="joined")

    assert len(wanted) > 0
    assert sample.uses(where=["genre=fiction", "placement=joined", "object_length>1"]).equals(
        wanted
    )
    assert sample.uses("climb", where="genre=fiction").equals(
        sample.uses("climb").filter(genre="fiction")
    )
    assert sample.uses("refer to", where="placement=split").is_empty()
    with pytest.raises(pvduck.PvduckError, match="joined, no choice, split"):
        sample.uses(where="placement=splat")


def test_a_sample_depends_on_the_seed_and_the_texts_alone(sample, corpus, sample_file):
    def drawn(db, size, **options):
        return db.uses(sample=size, where=["genre=fiction"], **options)["use_id"].to_list()

    other = corpus("Kim/NNP gave/VBD up/RP ./.")
    other.load(sample_file)

    assert len(set(first := drawn(sample, 20))) == 20
    assert drawn(other, 30)[:20] == first != drawn(sample, 20, seed=1)
    assert sorted(drawn(sample, 10**6)) == sorted(sample.uses(where="genre=fiction")["use_id"])


def test_attributes_keep_their_values_whatever_their_names(new_database, tmp_path):
    words = "1\t{0}\t{0}\tPROPN\tNNP\t_\t_\t_\t_\t_\n2\tgave\tgive\tVERB\tVBD\t_\t_\t_\t_\t_\n"
    words += "3\tup\tup\tADP\tRP\t_\t_\t_\t_\t_\n\n"
    for name, section in [("Kim", "1.10"), ("Sam", "007")]:
        about = {"year": 1975, "section": section, "frame": "x", "lines": "3.5", "order": name}
        comments = "".join(f"# meta::{key} = {value}\n" for key, value in about.items())
        (tmp_path / f"{name}.conllu").write_text(
            f"# newdoc id = {name}\n{comments}{words.format(name)}"
        )
    db = new_database()
    db.load([tmp_path / "Kim.conllu", tmp_path / "Sam.conllu"])

    assert db.uses().select(
        "frame", "attribute_frame", "year", "section", "lines", "order"
    ).rows() == [
        ("V Prt", "x", 1975, "1.10", 3.5, "Kim"),
        ("V Prt", "x", 1975, "007", 3.5, "Sam"),
    ]


def test_a_use_that_was_read_has_its_sense(sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        db.sql(
            "insert into pv_data.sampled_uses by name "
            "select use_id, entry, 1 as weight, 1 + is_split::integer as sense from uses "
            "where corpus = 'all' and entry = 'pick up' and object != 'it'"
        )
        read = db.uses().drop_nulls("sense")

        assert set(read.select("entry", "is_split", "sense").rows()) == {
            ("pick up", False, 1),
            ("pick up", True, 2),
        }
        assert db.uses(where="sense=2").equals(read.filter(sense=2))


def test_the_command_takes_verbs_with_or_without_quotes(run, sample, sample_path):
    def entries(*verbs):
        lines = run("uses", sample_path, *verbs, "--format", "tsv").stdout.splitlines()
        return [line.split("\t")[1] for line in lines[1:]]

    assert entries("picked", "up") == ["pick up"] * len(sample.examples("pick up"))
    assert set(entries("pick up", "look for")) == {"pick up", "look for"}
