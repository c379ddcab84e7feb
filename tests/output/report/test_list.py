"""Searching, narrowing, sorting and taking out rows."""

import csv
from base64 import b64decode

import polars as pl
import pytest

from tests.output.report.browsers import webdriver

Keys = webdriver.Keys
KINDS = {"V P NP": "prepositional", "V NP P NP": "with-object", "V Prt P NP": "three-word"}
ENTRY = pl.concat_str(pl.col("^(verb|particle|preposition)$"), separator=" ", ignore_nulls=True)


def downloaded(browser):
    path = browser.downloads / "verbs.csv"
    browser.click("#download")
    browser.wait(lambda: path.exists() and path.read_bytes().endswith(b"\r\n"))
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    path.unlink()
    return rows


def pasted(browser):
    box = browser.run("return document.body.appendChild(document.createElement('textarea'))")
    box.send_keys(Keys.CONTROL, "v")
    return browser.wait(lambda: box.get_property("value"))


@pytest.mark.parametrize(
    ("search", "first"),
    [
        ("give up", "give up"),
        (" Gave  UP", "give up"),
        ("giving the plan up", "give up"),
        ("to rely-on something", "rely on"),
        ("looked forw", "look forward to"),
        ("forward to", "look forward to"),
        ("look", "look at"),
        ("give up smoking in bed", "give up"),
        ("looking forward to seeing", "look forward to"),
    ],
)
def test_one_search_finds_any_form_of_any_kind(browser, report, search, first):
    browser.open(report).type("q", search)

    assert browser.verbs[0] == first


def test_a_verb_finds_all_its_entries_and_nonsense_none(browser, report, sample):
    frames = sample.sql("select entry from frames where verb = 'look' and corpus = 'all'")

    browser.open(report).type("q", "looked")
    assert set(browser.verbs) == set(frames["entry"])
    browser.type("q", "up")
    assert all("up" in verb.split() for verb in browser.verbs[:10])
    browser.type("q", "give zzz")
    assert "without “zzz”" in browser.text("#shown")
    browser.type("q", "zzz")
    assert browser.verbs == [] and "Nothing matches" in browser.text("#nothing")
    assert "these filters" in browser.open(report, "#?kind=phrasal&min_selection=0").text(
        "#nothing"
    )


def test_a_search_brings_its_matches_into_view(browser, report):
    browser.open(report, "#?rows=240").run("scrollTo(0, 5000)")
    browser.type("q", "t")

    assert (
        0 < browser.run("return document.querySelector('td.verb').getBoundingClientRect().y") < 500
    )


def test_counts_ranks_and_scores_are_those_of_the_rankings(browser, report, sample):
    rankings = {"phrasal": sample.rank_phrasal(min_frequency=1)} | {
        kind: sample.rank_prepositional(frame=frame, min_frequency=1)
        for frame, kind in KINDS.items()
    }
    assert browser.open(report).texts("#totals b") == [str(len(one)) for one in rankings.values()]

    for kind, ranking in rankings.items():
        rows = downloaded(browser.open(report, f"#?kind={kind}&sort=rank"))
        found = [(row["verb"], int(row["rank"]), int(row["uses"])) for row in rows]
        scores = [float(row["selection"] or row["transparency"]) for row in rows]

        assert found == ranking.select(ENTRY, "rank", "frequency").rows()
        assert scores == pytest.approx(ranking["score"].to_list(), abs=0.00051)
        assert browser.verbs == [verb for verb, *_ in found[:40]]
        assert browser.verbs == browser.open(report, f"#?kind={kind}&sort=-score").verbs


def test_filters_combine_and_are_named_in_print(browser, report, sample):
    expected = sample.rank_phrasal(min_frequency=1).filter(
        pl.col("frequency") >= 5, pl.col("score") <= 4.5, particle="up"
    )
    browser.open(report).click("#narrow summary")
    browser.click("[name=word] [value=up]")
    browser.type("min_uses", "5")
    browser.type("max_transparency", "4.5")

    assert sorted(browser.verbs) == sorted(expected.select(ENTRY).to_series()) != []
    assert "with “up” · uses at least 5 · transparency at most 4.5" in browser.text("#shown")

    pdfium = pytest.importorskip("pypdfium2")
    page = pdfium.PdfDocument(b64decode(browser.driver.print_page()))[0]
    printed = " ".join(page.get_textpage().get_text_range().split())
    assert "uses at least 5" in printed and browser.verbs[0] in printed and "Copy" not in printed


def test_an_earlier_sort_settles_ties(browser, report):
    browser.open(report, "#?kind=phrasal").click("th.verb button")
    browser.click("th.verb button")
    browser.click("th.uses button")
    rows = list(zip(map(int, browser.texts("td.uses")), browser.verbs, strict=True))

    assert rows == sorted(rows, reverse=True) and len({uses for uses, _ in rows}) < len(rows)
    assert browser.find("[aria-sort=descending]").get_property("textContent") == "uses"
    assert browser.run("return document.activeElement.textContent") == "uses"


def test_more_rows_and_a_sort_keep_the_entry_the_focus_and_the_headings(browser, report):
    browser.open(report, "#give-up").click("#more")

    assert len(browser.verbs) == 240
    assert browser.run("return document.activeElement.closest('tr').sectionRowIndex") == 40
    browser.run("scrollTo(0, 3000)")
    assert (
        0 < browser.run("return document.querySelector('#verbs th').getBoundingClientRect().y") < 99
    )
    browser.click("th.score button")
    assert browser.text("#entry h2") == "give up" and len(browser.verbs) == 240


def test_a_copied_row_is_one_line_of_cells(browser, report, sample):
    row = sample.rank_prepositional(min_frequency=1).row(0, named=True)
    browser.open(report, "#?kind=prepositional&sort=rank").find("td.verb a").send_keys(Keys.SHIFT)
    browser.run("getSelection().selectAllChildren(document.querySelector('#verbs tbody tr'))")
    webdriver.ActionChains(browser.driver).key_down(Keys.CONTROL).send_keys("c").key_up(
        Keys.CONTROL
    ).perform()

    verb, _, score, _, uses, _, rank = pasted(browser).split("\t")
    assert (verb, uses, rank) == (f"{row['verb']} {row['preposition']}", str(row["frequency"]), "1")
    assert float(score) == round(row["score"], 3)


def test_the_button_copies_what_the_download_has(browser, report):
    browser.open(report, "#?q=look").click("#copy")
    browser.wait(lambda: browser.text("#done") == "Copied.")

    assert list(csv.DictReader(pasted(browser).splitlines(), delimiter="\t")) == downloaded(browser)


def test_downloaded_text_stays_text(browser, new_database, tmp_path):
    verbs = ["=1+cmd", "@sum", 'a,"b";=c', "café"]
    words = [
        (word, tag) for verb in verbs for word, tag in [(verb, "VB"), ("up", "RP"), (".", ".")]
    ]
    tokens = pl.DataFrame(words * 3, ["form", "tag"], orient="row").with_columns(lemma="form")
    (db := new_database()).load_frame(tokens, corpus="a")
    db.report(tmp_path / "r.html")

    found = {row["verb"] for row in downloaded(browser.open(tmp_path / "r.html"))}

    assert found == {"'=1+cmd up", "'@sum up", 'a,"b";=c up', "café up"}
    for verb in verbs:
        browser.type("q", verb.replace("é", "e") + " up")
        browser.press(Keys.ENTER)
        browser.driver.refresh()
        assert browser.text("#entry h2") == f"{verb} up"
