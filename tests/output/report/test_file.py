"""What the file holds."""

import json
import re

import polars as pl
import pytest

import pvduck


def data_of(path):
    return json.loads(re.search(r'application/json">(.*)</script>', path.read_text("utf-8"))[1])


def test_it_records_its_sources_but_no_local_path(report, sample, sample_file):
    page = report.read_text("utf-8")

    assert f"pvduck {pvduck.__version__}" in page and "Content-Security-Policy" in page
    assert "sample.conllu" in page and sample.sql("select checksum from sources").item() in page
    assert str(sample_file.parent) not in page and str(report.parent.parent) not in page


def test_no_examples_means_no_sentences(sample, report, tmp_path):
    sentence = sample.examples("rely on", limit=1)["sentence"].item()

    sample.report(tmp_path / "r.html", examples=0)

    assert sentence in report.read_text("utf-8")
    assert sentence not in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize("top", [2, 0])
def test_top_cuts_the_details_but_no_ranking(sample, tmp_path, top):
    sample.report(tmp_path / "r.html", top=top, examples=0)
    data = data_of(tmp_path / "r.html")
    listed = {entry for rows in data["rankings"].values() for entry, *_ in rows}

    assert len(data["rankings"]["phrasal"]) == len(sample.rank_phrasal())
    assert len(data["rankings"]["V P NP"]) == len(sample.rank_prepositional())
    assert 4 <= len(data["details"]) <= 9 if top else set(data["details"]) == listed


def test_dates_and_corpora_make_charts(new_database, sample_file, tmp_path):
    names = re.findall(r"# newdoc id = (.*)", sample_file.read_text("utf-8"))
    dates = [f"{1950 + 3 * number}-06-01" for number in range(len(names))]
    pl.DataFrame({"document": names, "date": dates, "validated": ["yes", "no"] * 10}).write_csv(
        tmp_path / "dates.csv"
    )
    db = new_database()
    db.load(sample_file, metadata=tmp_path / "dates.csv")
    db.load(sample_file.with_name("formats") / "ud.conllu")
    db.report(tmp_path / "r.html")

    data = data_of(tmp_path / "r.html")
    by_date = db.count("look for", by="date:5").drop_nulls("date")

    assert [one["key"] for one in data["charts"]] == ["date", "genre", "corpus"]
    assert data["charts"][0]["bars"][0] == ["1950–1954", by_date["tokens"][0]]
    assert data["details"]["look for"]["spread"][0] == by_date["uses"].to_list()
    assert (
        data["details"]["look for"]["spread"][2]
        == db.count("look for", by="corpus")["uses"].to_list()
    )


def test_the_conditions_of_a_subcorpus_show_no_path(new_database, sample_file, tmp_path):
    (table := tmp_path / "a.csv").write_text("document,file\nacademic-credit,/home/kim/a/x.txt\n")
    (db := new_database()).load(sample_file, metadata=table)
    db.subcorpus("one", {"file": "/home/kim/a/x.txt"})
    db.report(tmp_path / "r.html", corpus="one")

    assert "file=x.txt" in (page := (tmp_path / "r.html").read_text("utf-8")) and "/kim" not in page


def test_a_list_that_the_score_was_fitted_to_is_called_so(sample, tmp_path):
    (gold := tmp_path / "prepositional-grid.tsv").write_text("refer to\nrely on\n")
    sample.report(tmp_path / "r.html", gold=gold, top=1)

    assert "fitted to this very list" in " ".join((tmp_path / "r.html").read_text("utf-8").split())
