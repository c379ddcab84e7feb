"""Cut sources into parts of a few seconds' work, and have them parsed in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pvduck.ingest.parsing.model import Model
from pvduck.ingest.parsing.pools import Pool
from pvduck.ingest.parsing.worker import Paragraph, parse
from pvduck.ingest.readers.frame import ANNOTATOR_COMMENT, Source
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.readers.text import Opener, Text, read_texts

PART_CHARACTERS = 50_000
_MOST_PARTS_IN_TASK = 200
_TASKS_PER_WORKER = 3  # in hand, so that none waits while the oldest task finishes


@dataclass(frozen=True)
class Part:
    """Whole paragraphs of one source. Where it is cut depends on that source alone."""

    source: Source
    number: int  # from 0
    paragraphs: list[Paragraph]  # none if there is nothing to parse
    size: int  # the share of the source's bytes that it stands for
    is_last: bool = False


def parts_of(source: Source, opener: Opener, options: ReadOptions, model: Model) -> Iterator[Part]:
    """At least one part, even of a source without a word."""
    gathered: list[Paragraph] = []
    number = characters = text_size = 0
    unread = source.size
    for text in read_texts(source, opener, options):
        comments = _comments(text, model)
        for paragraph in text.paragraphs:
            if characters >= PART_CHARACTERS:
                size = min(text_size, unread)
                yield Part(source, number, gathered, size)
                gathered, characters, text_size = [], 0, 0
                number, unread = number + 1, unread - size
            gathered.append(Paragraph(comments, paragraph))
            characters += len(comments) + len(paragraph)
            text_size += len(paragraph) + 1
            comments = ""
    yield Part(source, number, gathered, unread, is_last=True)


def _comments(text: Text, model: Model) -> str:
    values = {"newdoc id": text.name, ANNOTATOR_COMMENT: model.annotator}
    values |= {f"meta::{key}": value for key, value in text.attributes.items()}
    return "".join(f"# {key} = {value}\n" for key, value in values.items())


def parsed(parts: Iterable[Part], pool: Pool, model: Model) -> Iterator[tuple[Part, bytes]]:
    """Reads only a few tasks ahead, which bounds the memory whatever the size of the input."""
    waiting: deque[tuple[list[Part], Any]] = deque()

    def oldest() -> Iterator[tuple[Part, bytes]]:
        task, future = waiting.popleft()
        results = iter(pool.result(future) if future else ())
        return ((part, next(results) if part.paragraphs else b"") for part in task)

    for task in _tasks(parts):
        work = [part.paragraphs for part in task if part.paragraphs]
        waiting.append((task, pool.submit(parse, model, work) if work else None))
        while len(waiting) > _TASKS_PER_WORKER * pool.workers():
            yield from oldest()
    while waiting:
        yield from oldest()


def _tasks(parts: Iterable[Part]) -> Iterator[list[Part]]:
    """Small files travel together."""
    task: list[Part] = []
    characters = 0
    for part in parts:
        task.append(part)
        characters += sum(len(one.comments) + len(one.text) for one in part.paragraphs)
        if 2 * characters >= PART_CHARACTERS or len(task) >= _MOST_PARTS_IN_TASK:
            yield task
            task, characters = [], 0
    if task:
        yield task
