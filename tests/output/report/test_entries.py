"""What an entry and the other pages say."""

import os
import re
from pathlib import Path

import polars as pl
import pytest

import pvduck

ATTACK = "</script><script>document.title='run'</script><img/src=x>"
VIEWS = ["#?min_uses=2", "#give-up", "#corpus", "#evaluation", "#help"]
BROKEN_WORDS = """
return [...document.querySelectorAll('td.verb a, #entry h2')].flatMap((holder) =>
  [...holder.textContent.matchAll(/\\w+/g)].filter((word) => {
    const range = new Range();
    range.setStart(holder.firstChild, word.index);
    range.setEnd(holder.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))
"""


def test_an_entry_has_the_figures_of_show_in_a_readers_order(browser, report, sample):
    shown = sample.show("rely on", examples=3)
    by_genre = sample.count("rely on", by="genre").rows(named=True)

    text = browser.open(report, "#rely-on").text("#entry")

    assert browser.texts("#entry h3") == [
        *("Examples", "Patterns", "Typical words", "Where it is used", "Statistics")
    ]
    assert browser.texts("blockquote > span") == shown.filter(section="example")["text"].to_list()
    assert browser.texts("mark")[1] == "on"
    assert f"{shown.filter(item='frequency')['uses'].item()} uses" in text
    for frame, uses in shown.filter(section="frame", item="uses")["frame", "uses"].rows():
        assert f"{frame} · {uses} use" in text
    objects = shown.filter(section="object").select(pl.format("{} {}", "item", "uses"))
    assert browser.texts("#entry .chips li")[: len(objects)] == objects.to_series().to_list()
    assert set(browser.texts("#entry .bars li")) == {
        f"{row['genre']}{row['per_million']:,.1f} ({row['uses']})" for row in by_genre
    }


def test_senses_come_first_each_with_its_share_and_an_example(browser, read_path, tmp_path):
    with pvduck.open(read_path) as db:
        db.report(tmp_path / "r.html", examples=1)
        senses = db.sql("from senses where corpus = 'all' and sense > 0 order by share desc, sense")
    entry = senses.filter(pl.len().over("entry").is_between(2, 4))["entry"].sort()[0]
    shares = senses.filter(entry=entry)["share"]

    browser.open(tmp_path / "r.html", "#" + entry.replace(" ", "-"))

    assert browser.texts("#entry h3")[0] == "Senses"
    found = [int(one.rstrip("%")) / 100 for one in browser.texts(".senses .share")]
    assert found == pytest.approx(shares.to_list(), abs=0.006)
    assert len(browser.texts(".senses > li:has(blockquote)")) == len(shares)
    assert str(tmp_path.parent) not in (tmp_path / "r.html").read_text("utf-8")


def test_a_particle_is_shown_where_it_usually_stands(browser, corpus, tmp_path):
    joined, split = "We/PRP {}/VBD up/RP maps/NNS ./.", "We/PRP {}/VBD it/PRP up/RP ./."
    sentences = [joined.format("picked"), split.format("picked"), joined.format("drew")]
    corpus(*(3 * [*sentences, split.format("cheered")])).report(tmp_path / "r.html")

    assert [
        browser.open(tmp_path / "r.html", address).text(".pattern")
        for address in ("#pick-up", "#draw-up", "#cheer-up")
    ] == ["pick up sb/sth, pick sb/sth up", "draw up sb/sth", "cheer sb/sth up"]


def test_an_entry_that_was_cut_keeps_its_score_and_says_so(browser, report, sample):
    last = sample.rank_prepositional(min_frequency=1).row(-1, named=True)
    assert last["frequency"] == 1

    text = browser.open(report, f"#{last['verb']}-{last['preposition']}").text("#entry")

    assert "details of this entry were cut" in text and "rests on 1 use." in text
    assert f"selection {last['score']:.2f} · rank {last['rank']} of {last['rank']}" in text


def test_every_term_is_defined_without_hovering(browser, report):
    browser.open(report, "#rely-on").run(
        "for (const one of document.querySelectorAll('details')) one.open = true"
    )
    terms = {"range", "DP", "frame", "stranded", "mobility", "logDice", "selection", "method"}

    assert terms <= set(browser.texts("#entry .explained dt"))
    assert not re.search(r"(?<![\d,.])1 (use|row|document)s\b", browser.text("main"))
    assert "automatically" in browser.text("header")


def test_the_corpus_is_shown_by_tokens(browser, report, sample):
    genres = sample.attributes().filter(attribute="genre").sort("tokens", descending=True)
    shares = (genres["tokens"] / genres["tokens"].sum()).to_list()

    browser.open(report, "#corpus")

    assert browser.texts("#page-corpus .bars li > :first-child") == genres["value"].to_list()
    assert browser.texts("#page-corpus .bars .number")[0] == f"{shares[0]:.0%} 5 documents"
    assert len(browser.text("#page-corpus .terms")) < 300


def test_the_evaluation_marks_what_was_fitted_and_what_is_for_reference(browser, report, sample):
    scores = sample.evaluate_prepositional(
        report.parent / "gold.txt", corpus="all", min_frequency=1
    )

    browser.open(report, "#evaluation").find("#curves polyline")
    browser.find("#rated circle")

    rows = {row.split()[0]: row.split() for row in browser.texts("#methods tbody td:first-child")}
    assert rows["selection"][1] == "†" and "selection was fitted" in browser.text(".caution")
    assert rows["random"][1:3] == rows["perfect"][1:3] == ["for", "reference:"]
    zs = dict(zip(rows, browser.texts("#methods td:nth-child(2)"), strict=True))
    assert zs["selection"] == f"{scores.filter(method='selection')['z'].item():.1f}"
    signs = [one.strip() for one in browser.texts("#measures td:nth-child(2)")]
    assert (signs[0], signs[8], signs[16]) == ("+", "−", "none")
    assert len(browser.texts("#rated circle")) == 5 and "one-tailed" in browser.text("main")


@pytest.mark.parametrize("width", [320, 360])
def test_a_phone_breaks_no_verb_and_needs_no_sideways_scroll(browser, report, width):
    for address in [*VIEWS, "#?rows=999"]:
        browser.open(report, address, width)

        page = browser.find("html")
        assert page.get_property("scrollWidth") == page.get_property("clientWidth"), address
        assert browser.run(BROKEN_WORDS) == []


@pytest.mark.parametrize("width", [360, 1300])
def test_accessibility(browser, report, width):
    if not (axe := os.environ.get("PVDUCK_AXE")):
        pytest.skip("no axe-core: set PVDUCK_AXE to its axe.min.js")
    for address in VIEWS:
        browser.open(report, address, width).run(Path(axe).read_text("utf-8"))
        found = browser.driver.execute_async_script("axe.run().then(arguments[0])")["violations"]

        assert [(one["id"], one["nodes"][0]["html"]) for one in found] == [], address


def test_corpus_text_stays_text(browser, new_database, tmp_path):
    forms = ["😀", "we", "relied", "on", ATTACK]
    tags = ["SYM", "PRP", "VBD", "IN", "NN"]
    db = new_database()
    db.load_frame(pl.DataFrame({"form": forms, "tag": tags, "document": ATTACK}), corpus=ATTACK)
    db.report(tmp_path / "r.html", min_frequency=1, title=ATTACK)

    assert browser.open(tmp_path / "r.html").driver.title == browser.text("h1") == ATTACK
    browser.click("td.verb a")

    assert browser.texts("blockquote > span") == [" ".join(forms)]
    assert browser.texts("mark") == ["relied", "on"]
    assert browser.texts("cite") == [ATTACK] and browser.texts("img") == []


def test_it_works_without_text(browser, sample, tmp_path, run):
    sample.snapshot(tmp_path / "bare.duckdb", text=False)
    run("report", tmp_path / "bare.duckdb", "-o", tmp_path / "r.html")

    browser.open(tmp_path / "r.html").type("q", "dealt with")
    browser.click("td.verb a")

    assert browser.texts("#entry h3") == ["Patterns", "Typical words", "Statistics"]


def test_it_works_with_no_verbs(browser, corpus, tmp_path):
    corpus("Kim/NNP slept/VBD ./.").report(tmp_path / "r.html")

    browser.open(tmp_path / "r.html").type("q", "a")

    assert "No multiword verb" in browser.text("#nothing")
    assert browser.texts("#totals b") == ["0"] * 4
