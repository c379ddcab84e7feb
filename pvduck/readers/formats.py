"""The annotated formats, in the order in which a file is tried against them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from pvduck.readers import columns, conllu, vertical
from pvduck.readers.blocks import Block, Parsed, after_last_line
from pvduck.readers.layout import Layout, Sample


@dataclass(frozen=True)
class Format:
    sniff: Callable[[Sample], Layout | None]
    parse: Callable[[Iterable[Block]], Iterator[Parsed]]
    suffixes: tuple[str, ...] = ()  # a file so named is damaged, not prose, if it is not recognised
    find_cut: Callable[[bytes], int] = after_last_line


FORMATS = {
    "conllu": Format(conllu.sniff, partial(map, conllu.parse), (".conllu", ".cupt", ".conllx")),
    "vertical": Format(columns.sniff, partial(map, vertical.parse), (".vrt", ".vert")),
    "chunked": Format(columns.sniff, partial(map, vertical.parse), (".conll", ".iob")),
}
