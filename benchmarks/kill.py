"""Stop writing commands at random moments, and check that each leaves all of its work or none.

python -m benchmarks.kill [--moments 200] [--seed 0] [--signal KILL]
"""

import argparse
import lzma
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pvduck
from pvduck.storage.erasure import PENDING

FIXTURES = Path(__file__).parent.parent / "fixtures"
# Each runs in a copy of the folder that `prepare` fills. The second item is the file it writes.
COMMANDS = {
    "load": (["load", "a.duckdb", str(FIXTURES / "formats" / "penn.mrg")], "a.duckdb"),
    "merge": (["load", "a.duckdb", "other.duckdb"], "a.duckdb"),
    "remove": (["remove", "a.duckdb", "sample", "--yes"], "a.duckdb"),
    "upgrade": (["upgrade", "stale.duckdb"], "stale.duckdb"),
    "migrate": (["upgrade", "old.duckdb"], "old.duckdb"),
    "snapshot": (["snapshot", "a.duckdb", "other.duckdb", "--force"], "other.duckdb"),
}
# A load deletes the tokens of copies after it commits. Until then, no view may show them.
SWEPT = ("token_codes", "words", "lemmas", "syntax_codes", "_occurrences")
TEXT_VIEWS = ("tokens", "chunks", "uses", "verb_arguments", "verb_particles", "verb_prepositions")
State = dict[str, object]


def prepare(folder: Path) -> None:
    folder.mkdir()
    old = lzma.decompress((FIXTURES / "format-1-used.duckdb.xz").read_bytes())
    (folder / "old.duckdb").write_bytes(old)
    with pvduck.open(folder / "other.duckdb", write=True) as db:
        db.load(FIXTURES / "formats" / "chunked.txt")
    with pvduck.open(folder / "a.duckdb", write=True) as db:
        db.load(FIXTURES / "sample.conllu")
        db.load(FIXTURES / "formats" / "ud.conllu")
        db.sql("insert into decisions values ('refer', null, 'to', 'V P NP', 'accept')")
        db.sql("create table mine as select 1 as one")
    with pvduck.open(shutil.copy(folder / "a.duckdb", folder / "stale.duckdb"), write=True) as db:
        db.sql("drop view contingency; delete from pv_cache.verb_occurrences")


def state_of(path: Path, *, write: bool = False) -> State:
    """The width of every view, and a hash of the rows of every table or its views."""
    with pvduck.open(path, write=write) as db:
        views = db.sql("select view_name, column_count from duckdb_views() where not internal")
        tables = db.sql("select schema_name || '.' || table_name from duckdb_tables()").to_series()
        rows = {name: name for name in tables if not name.endswith(SWEPT)}
        rows |= {name: name for name in TEXT_VIEWS if name in views["view_name"]}
        # Deleted text is erased from the bytes in a second step, which the next writer finishes.
        rows["main.settings"] = f"(from settings where setting != '{PENDING}')"
        hashes = (f"select '{n}', sum(hash(t))::varchar from {r} as t" for n, r in rows.items())
        return dict(views.rows() + db.sql(" union all ".join(hashes)).rows())


class Trial:
    """One command, with the states before it and after it."""

    def __init__(self, name: str, start: Path) -> None:
        self._arguments, file = COMMANDS[name]
        self._start, self._folder = start, start.with_name("trial")
        self._file = self._folder / file
        self._before = state_of(start / file)
        self._reset()
        began = time.monotonic()
        with self._launch() as process:
            _, messages = process.communicate()
        assert process.returncode == 0, messages
        self._seconds, self._after = time.monotonic() - began, state_of(self._file)
        assert self._before != self._after

    def stop(self, chance: random.Random, stop: signal.Signals) -> str:
        """Send the signal at a random moment, and name the outcome."""
        self._reset()
        with self._launch() as process:
            # Committing is over too soon to be hit by luck, so half of the moments wait for it.
            if chance.random() < 0.5:
                time.sleep(chance.uniform(0, self._seconds))
            else:
                while process.poll() is None and not self._has_log():
                    time.sleep(0.001)
                time.sleep(0.2 * chance.random() ** 2)
            if process.poll() is not None:
                return "finished"
            process.send_signal(stop)
            _, messages = process.communicate(timeout=60)
        # Until main() runs, Ctrl-C is Python's to report.
        if re.search(r"in main\n|panicked|error: ", messages):
            return f"FAULT: {messages}"
        if stop != signal.SIGKILL and list(self._folder.glob(".pvduck-*")):
            return "FAULT: a draft was left"
        has_log = self._has_log()
        # A reader, a writer that replays the log, and a reader after that must all agree.
        states = [state_of(self._file, write=write) for write in (False, True, False)]
        for outcome, expected in (("before", self._before), ("after", self._after)):
            if states == [expected] * 3:
                return outcome + ", stopped while committing" * has_log
        return "FAULT: a state in between"

    def _has_log(self) -> bool:
        with suppress(FileNotFoundError):
            logs = [*self._folder.glob("*.wal"), *self._folder.glob(".pvduck-*/*.wal")]
            return any(log.stat().st_size for log in logs)
        return False

    def _reset(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        shutil.copytree(self._start, self._folder)

    def _launch(self) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [sys.executable, "-m", "pvduck", *self._arguments],
            cwd=self._folder,
            env=os.environ | {"TMPDIR": str(self._folder)},
            stderr=subprocess.PIPE,
            text=True,
            # A shell's background jobs ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )


def run_trials(
    names: Iterable[str], each: int, seed: int, stop: signal.Signals
) -> Counter[tuple[str, str]]:
    """Stop each command `each` times. A run that finishes first does not count."""
    outcomes: Counter[tuple[str, str]] = Counter()
    chance = random.Random(seed)
    with TemporaryDirectory() as folder:
        prepare(start := Path(folder, "start"))
        for name in names:
            trial = Trial(name, start)
            for _ in range(each):
                while (outcome := trial.stop(chance, stop)) == "finished":
                    pass
                outcomes[name, outcome] += 1
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moments", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--signal", choices=["KILL", "INT", "TERM"], default="KILL")
    options = parser.parse_args()
    stop = signal.Signals[f"SIG{options.signal}"]
    outcomes = run_trials(COMMANDS, options.moments // len(COMMANDS), options.seed, stop)
    for (name, outcome), count in sorted(outcomes.items()):
        print(f"{name:10}{count:4}  {outcome}")
    sys.exit(any(outcome.startswith("FAULT") for _, outcome in outcomes))


if __name__ == "__main__":
    main()
