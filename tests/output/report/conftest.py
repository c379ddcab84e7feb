import pytest

import pvduck


@pytest.fixture(
    scope="session",
    params=[pytest.param(one, marks=pytest.mark.slow) for one in ("chromium", "firefox")],
)
def started_browser(request, tmp_path_factory):
    from tests.output.report.browsers import start

    started = start(request.param, tmp_path_factory.mktemp("downloads"))
    yield started
    started.driver.quit()


@pytest.fixture
def browser(started_browser):
    """No page may log anything, or ask for anything but itself."""
    yield started_browser
    logged, started_browser.logged = started_browser.logged, []
    assert logged == []
    assert set(started_browser.requests) <= started_browser.opened


@pytest.fixture(scope="session")
def report(sample_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "gold.txt").write_text("refer to\nrely on\ndeal with\n")
    (folder / "ratings.tsv").write_text(
        "verb\tparticle\tann\tbo\n"
        "carry\tout\t1\t2\ngive\tup\t2\t1\npick\tup\t6\t5\nsit\tdown\t9\t10\nset\tup\t3\t4\n"
    )
    with pvduck.open(sample_path) as db:
        files = {"gold": folder / "gold.txt", "ratings": folder / "ratings.tsv"}
        db.report(folder / "r.html", min_frequency=1, top=25, **files)
    return folder / "r.html"
