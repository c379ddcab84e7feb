"""Parse plain text into compressed CoNLL-U shards, one for each input file."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pvduck.errors import InputError, PvduckError, UsageError
from pvduck.ingest.listing import Listing, find_sources
from pvduck.ingest.parsing import parts
from pvduck.ingest.parsing.cluster import cluster_pool
from pvduck.ingest.parsing.model import Model, identify
from pvduck.ingest.parsing.pools import Pool, local_pool
from pvduck.ingest.parsing.shards import Shard, ShardFolder, digest, shard_names
from pvduck.ingest.readers import skips
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.options import PLAIN_FORMATS, TABLE_FORMATS, ReadOptions
from pvduck.ingest.readers.text import check_texts

# Raise it with any change to what a text's shard holds, so that older shards are made again.
_REVISION = 2

Progress = Callable[[int, int], None]


@dataclass
class Summary:
    shards_written: int = 0
    shards_kept: int = 0  # from an earlier run
    skipped: list[tuple[str, str]] = field(default_factory=list)  # files, with the reason
    set_aside: list[str] = field(default_factory=list)  # shards of files that are no longer named


def annotate(
    paths: Iterable[str | os.PathLike[str]],
    output: Path,
    options: ReadOptions,
    *,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Make `output` hold the shards of these paths. `progress` gets bytes done, and in all."""
    given, workers = list(map(Path, paths)), options.workers
    _check_arguments(given, output, workers, scheduler)
    with find_sources(given, options) as listing:
        summary = Summary(skipped=list(listing.skipped))
        sources = _plain_sources(listing, summary)
        with listing.reading(sources):
            check_texts(sources, listing.open, options)
        size = sum(source.size for source in sources)
        with local_pool(size, workers) if scheduler is None else cluster_pool(scheduler) as pool:
            finder = Pool() if scheduler is None else pool  # only the workers need the model
            model = finder.result(finder.submit(identify, options.model))
            try:
                done = 0
                for step in _write(sources, listing, ShardFolder(output), pool, model, summary):
                    done += step
                    if progress:
                        progress(done, size)
            except BrokenPipeError:
                raise
            except OSError as error:
                raise PvduckError(
                    f"cannot write to {output}: {error.strerror or error}. "
                    "Put that right and run the command again; it will resume."
                ) from None
    summary.skipped.sort()
    return summary


def _check_arguments(
    paths: list[Path], output: Path, workers: int | None, scheduler: str | None
) -> None:
    if workers is not None and scheduler is not None:
        raise UsageError("--workers counts local processes. Leave it out with --scheduler.")
    if os.path.isfile(output):  # noqa: PTH113 (Path.is_file raises on some names)
        raise UsageError(f"{output} is a file. Name a folder for the shards.")
    for path in filter(os.path.isdir, paths):
        if output.resolve().is_relative_to(path.resolve()):
            raise UsageError(
                f"{output} lies in the input folder {path}, where shards would be taken for "
                "input. Name a folder outside it."
            )


def _plain_sources(listing: Listing, summary: Summary) -> list[Source]:
    sources = [source for source in listing.sources if source.format in PLAIN_FORMATS]
    if not sources:
        problem = "is already annotated. Load it as it is, or name only files of plain text."
        raise InputError(listing.sources[0].name, problem)
    annotated = (source for source in listing.sources if source.format not in PLAIN_FORMATS)
    summary.skipped += [(source.name, skips.ANNOTATED) for source in annotated]
    return sources


def _write(
    sources: list[Source],
    listing: Listing,
    folder: ShardFolder,
    pool: Pool,
    model: Model,
    summary: Summary,
) -> Iterator[int]:
    """Yields the bytes of input that each step has dealt with."""
    options = listing.options
    shards = {
        source: Shard(name, _key(name, source, options, model))
        for source, name in zip(sources, shard_names(sources), strict=True)
    }
    summary.set_aside = folder.prepare(shards.values())
    kept = {source for source in sources if folder.has(shards[source])}
    summary.shards_kept = len(kept)
    yield sum(source.size for source in kept)

    remaining = (
        replace(part, paragraphs=[]) if folder.has_part(shards[source], part.number) else part
        for source in sources
        if source not in kept
        for part in parts.parts_of(source, listing.open, options, model)
    )
    for part, conllu in parts.parsed(remaining, pool, model):
        shard = shards[part.source]
        if conllu:
            folder.add_part(shard, part.number, conllu)
        if part.is_last and folder.has_part(shard, part.number):
            folder.finish(shard, part.number + 1)
            summary.shards_written += 1
        elif part.is_last:
            summary.skipped.append((part.source.name, skips.NO_TEXT))
        yield part.size
    folder.tidy()


def _key(name: str, source: Source, options: ReadOptions, model: Model) -> str:
    options = options.of(source)
    column = (options.text_column, options.format) if source.format in TABLE_FORMATS else None
    reading = (source.format, options.is_utf8 or options.encoding, column, parts.PART_CHARACTERS)
    return digest(repr((_REVISION, name, source.name, source.checksum, reading, model.fingerprint)))
