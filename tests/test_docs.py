"""The manual's commands, queries and code run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from docs import generate

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
FENCE = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")


def blocks(page, language):
    text = (DOCS / page).read_text("utf-8")
    found = [code for kind, code in FENCE.findall(text) if kind == language]
    assert found, f"{page} has no {language} block"
    return found


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """A working folder with the fixtures, and this Python's pvduck first on the path."""
    shutil.copytree(ROOT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("TERM", "xterm")


@pytest.mark.parametrize("page", generate.PAGES)
def test_the_reference_is_up_to_date(page):
    is_current = (DOCS / page).read_text("utf-8") == generate.PAGES[page]()
    assert is_current, "run: python docs/generate.py"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", ["lexicographer.md", "registers.md", "change.md", "marking.md", "grammar-engineer.md"]
)
def test_the_walk_through_runs(scratch, page):
    if page == "marking.md":
        pytest.importorskip("en_core_web_sm")
    commands = re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)", "".join(blocks(page, "console")))

    assert commands
    for command in commands:
        shell = ["bash", "-o", "pipefail", "-c", command]
        if command.startswith("pvduck review") and "--import" not in command:
            review_and_quit(shell)
            continue
        done = subprocess.run(shell, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}\n{done.stderr}"


@pytest.mark.slow
def test_the_study_of_particle_placement_finds_what_it_reports(scratch):
    page = "particle-placement.md"
    test_the_walk_through_runs(scratch, page)
    script = "\n".join(blocks(page, "python"))
    command = [sys.executable, "-W", "error::UserWarning", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == "".join(blocks(page, "text")).split()


def review_and_quit(shell):
    child = pexpect.spawn(shell[0], shell[1:], timeout=60)
    child.expect_exact("]uit")
    child.waitnoecho()
    child.send("q")
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_every_recipe_finds_something(sample):
    for query in blocks("cookbook.md", "sql"):
        assert len(sample.sql(query)), query


@pytest.mark.slow
def test_the_python_page_runs(scratch):
    script = "\n".join(blocks("python.md", "python"))
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_python_page_lists_every_method_and_no_other(sample):
    table = "".join(re.findall(r"(?m)^\|.*", prose(DOCS / "python.md")))
    public = {name for name in dir(sample) if not name.startswith("_")} - {"call"}

    assert set(re.findall(r"`(\w+)`", table)) == public
    assert [name for name in public - {"path"} if not getattr(type(sample), name).__doc__] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda p: p.name
)
def test_relative_links_resolve(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    links = re.findall(r'(?:\]\(|(?:src|href)=")(?!\w+:)([^)"\s]+)', text)

    assert [link for link in links if not resolves(page, link)] == []


def resolves(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not (anchor and target.is_file() and target.suffix == ".md"):
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.*)", prose(target))
    return anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def test_the_python_for_marking_runs(scratch):
    pytest.importorskip("en_core_web_sm")
    script = "\n".join(["import pvduck.spacy_component", *blocks("marking.md", "python")])
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
