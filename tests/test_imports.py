"""Imports go one way, and quick commands leave the slow ones alone."""

import ast
import shlex
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Each imports only from itself and from those before it. The first are the small shared modules.
LAYERS = [
    "pvduck",
    "pvduck.ingest",
    "pvduck.inputs",
    "pvduck.embed",
    "pvduck.storage",
    "pvduck.storage.loading",
    "pvduck.marking",
    "pvduck.evaluate",
    "pvduck.output",
    "pvduck.queries",
    "pvduck.database",
    "pvduck.spacy_component",
    "pvduck.cli",
    "pvduck.__main__",
]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "pvduck").rglob("*.py")
}
del MODULES["pvduck"]  # it has the version, and loads the rest when `open` is called


def imports_of(module):
    """Those inside functions, and those for types alone, count too."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found |= {one.name for one in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = {f"{node.module}.{one.name}" for one in node.names}
            found |= {name if name in MODULES else node.module for name in names}
    return found & MODULES.keys()


def layer_of(module):
    return max(place for place, name in enumerate(LAYERS) if f"{module}.".startswith(f"{name}."))


def test_no_module_imports_from_a_higher_layer():
    pairs = [(module, other) for module in MODULES for other in imports_of(module)]

    assert pairs
    assert [(module, other) for module, other in pairs if layer_of(other) > layer_of(module)] == []


def test_no_modules_import_each_other():
    order = TopologicalSorter({module: imports_of(module) for module in MODULES}).static_order()

    assert set(order) == MODULES.keys()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "slow"),
    [
        ("--help", {"duckdb", "polars", "rich.console"}),
        ("info DB", {"polars"}),
        ("rank prepositional DB --format csv", {"polars"}),
        ("show DB look", {"polars"}),
        ("examples DB look", {"polars"}),
        ("sql DB 'from frames' --format json", {"polars"}),
    ],
)
def test_quick_commands_skip_slow_imports(sample_path, command, slow):
    arguments = [sample_path if word == "DB" else word for word in shlex.split(command)]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pvduck", *arguments],
        capture_output=True,
        text=True,
        check=True,
    )

    assert not slow & {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
