import shutil
from contextlib import contextmanager

import polars as pl
import pytest

import pvduck

ATTACK = "</script><script>document.title='run'</script><img/src=x>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("no chromium on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def report(sample_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "gold.txt").write_text("refer to\nrely on\ndeal with\n")
    (folder / "ratings.tsv").write_text(
        "verb\tparticle\tann\tbo\n"
        "carry\tout\t1\t2\ngive\tup\t2\t1\npick\tup\t6\t5\nsit\tdown\t9\t10\nset\tup\t3\t4\n"
    )
    with pvduck.open(sample_path) as db:
        db.report(folder / "r.html", gold=folder / "gold.txt", ratings=folder / "ratings.tsv")
    return folder / "r.html"


@contextmanager
def opened(browser, path, width=1200):
    """The page, which must log nothing and ask for nothing but itself."""
    page, events = browser.new_page(viewport={"width": width, "height": 800}), []
    for event in ("console", "pageerror"):
        page.on(event, events.append)
    page.on("request", lambda request: events.append(request.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert events == [path.as_uri()]


def column(page, kind, number):
    return page.locator(f"#{kind} .verb td:nth-child({number})").all_inner_texts()


def test_search_sort_and_open_a_row(browser, report, sample):
    ranking = sample.rank_prepositional().select(pl.format("{} {}", "verb", "preposition"))

    with opened(browser, report) as page:
        assert column(page, "prepositional", 2) == ranking.to_series().head(20).to_list()
        page.click("#prepositional .more")
        assert len(column(page, "prepositional", 2)) == min(120, len(ranking))

        page.click("#phrasal th >> text=frequency")
        frequencies = sample.rank_phrasal()["frequency"].sort(descending=True)
        assert list(map(int, column(page, "phrasal", 4))) == frequencies.head(20).to_list()
        page.select_option("#phrasal select", "out")
        assert {verb.split()[1] for verb in column(page, "phrasal", 2)} == {"out"}

        page.fill("#prepositional input", "Rely O")
        assert column(page, "prepositional", 2) == ["rely on"]
        page.click("#prepositional .verb")
        best = sample.examples("rely on", limit=3)["sentence"].to_list()
        assert page.locator(".evidence blockquote span").all_inner_texts() == best
        assert page.locator(".evidence mark").nth(1).inner_text() == "on"
        uses = sample.examples("rely on").filter(pl.col("frame").str.ends_with(" P NP")).height
        assert f"{uses} uses" in page.inner_text(".evidence")
        page.click("#prepositional .verb")
        assert page.locator(".evidence").count() == 0


def test_the_evaluations_are_shown_and_a_phone_needs_no_sideways_scroll(browser, report, sample):
    scores = sample.evaluate_prepositional(report.parent / "gold.txt", corpus="all")

    with opened(browser, report, width=360) as page:
        page.click("#phrasal .verb")
        page.wait_for_selector("#curves polyline")
        page.wait_for_selector("#rated circle")
        assert page.locator("#rated circle").count() == 5
        z = scores.filter(method="selection")["z"].item()
        assert page.locator("#evaluation .own td").nth(1).inner_text() == f"{z:.1f}"
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_it_records_its_sources_but_no_local_path(report, sample, sample_file):
    page = report.read_text("utf-8")

    assert f"pvduck {pvduck.__version__}" in page and "Content-Security-Policy" in page
    assert "sample.conllu" in page and sample.sql("select checksum from sources").item() in page
    assert str(sample_file.parent) not in page and str(report.parent.parent) not in page


def test_corpus_text_stays_text(browser, new_database, tmp_path):
    forms = ["😀", "we", "relied", "on", ATTACK]
    tags = ["SYM", "PRP", "VBD", "IN", "NN"]
    db = new_database()
    db.load_frame(pl.DataFrame({"form": forms, "tag": tags, "document": ATTACK}), corpus=ATTACK)
    db.report(tmp_path / "r.html", min_frequency=1, title=ATTACK)

    with opened(browser, tmp_path / "r.html") as page:
        page.click("#prepositional .verb")
        assert page.inner_text("blockquote span") == " ".join(forms)
        assert page.locator("mark").all_inner_texts() == ["relied", "on"]
        assert page.inner_text("cite") == page.inner_text("h1") == page.title() == ATTACK
        assert page.locator("img").count() == 0


def test_a_snapshot_without_text_gives_a_report_without_examples(browser, sample, tmp_path, run):
    sample.snapshot(tmp_path / "bare.duckdb", text=False)
    run("report", tmp_path / "bare.duckdb", "-o", tmp_path / "r.html")

    with opened(browser, tmp_path / "r.html") as page:
        page.click("#prepositional .verb")
        assert "per million" in page.inner_text(".evidence")
        assert page.locator("blockquote").count() == 0


def test_no_examples_means_no_sentences(sample, report, tmp_path):
    sentence = sample.examples("rely on", limit=1)["sentence"].item()

    sample.report(tmp_path / "r.html", examples=0)

    assert sentence in report.read_text("utf-8")
    assert sentence not in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(("top", "is_cut"), [(2, True), (0, False)])
def test_only_a_table_that_is_cut_says_so(sample, tmp_path, top, is_cut):
    sample.report(tmp_path / "r.html", top=top, examples=0)

    assert ("most frequent, with" in (tmp_path / "r.html").read_text("utf-8")) == is_cut
