"""Parse plain sources straight into batches, through the CoNLL-U that a shard would hold."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import itemgetter

from pvduck.ingest.parsing.model import identify
from pvduck.ingest.parsing.parts import Part, parsed, parts_of
from pvduck.ingest.parsing.pools import local_pool
from pvduck.ingest.readers import conllu
from pvduck.ingest.readers.assemble import assemble
from pvduck.ingest.readers.blocks import Piece, glue
from pvduck.ingest.readers.frame import Batch, Source
from pvduck.ingest.readers.layout import Layout
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.readers.recognise import recognise, settle
from pvduck.ingest.readers.text import Opener, check_texts
from pvduck.limits import MEBIBYTE


def parsed_batches(sources: list[Source], opener: Opener, options: ReadOptions) -> Iterator[Batch]:
    check_texts(sources, opener, options)
    model = identify(options.model)
    parts = chain.from_iterable(parts_of(source, opener, options, model) for source in sources)
    with local_pool(sum(source.size for source in sources), options.workers) as pool:
        pieces = _pieces(parsed(parts, pool, model), options.tagset)
        for layout, group in groupby(pieces, key=itemgetter(0)):
            # Small blocks, because each takes seconds to fill and progress should show.
            blocks = glue(map(itemgetter(1), group), layout, min(options.batch_size, MEBIBYTE))
            yield from assemble(map(conllu.parse, blocks), layout.tagset or "")


def _pieces(
    results: Iterable[tuple[Part, bytes]], tagset: str | None
) -> Iterator[tuple[Layout, Piece]]:
    options = ReadOptions(format="conllu", tagset=tagset)
    wordless = 0  # bytes, which the next piece accounts for
    for part, data in results:
        if not data:
            wordless += part.size
            continue
        if part.number == 0:
            name, line = part.source.name, 1
            layout = settle(name, recognise(name, data, options, insist=True), options)
        count = data.count(b"\n")
        yield layout, Piece(part.source, data, line, count, part.size + wordless, part.is_last)
        line, wordless = line + count, 0
