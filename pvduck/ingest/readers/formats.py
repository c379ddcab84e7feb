"""The annotated formats, in the order in which a file is tried against them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from pvduck.ingest.readers import bnc, columns, conllu, tagged, trees, vertical, wlp
from pvduck.ingest.readers.blocks import Block, Parsed, after_last_line
from pvduck.ingest.readers.layout import Layout, Sample


@dataclass(frozen=True)
class Format:
    sniff: Callable[[Sample], Layout | None]
    parse: Callable[[Iterable[Block]], Iterator[Parsed]]
    suffixes: tuple[str, ...] = ()  # a file so named is damaged, not prose, if it is not recognised
    find_cut: Callable[[bytes], int] = after_last_line  # where a block may end


FORMATS = {
    "bnc": Format(bnc.sniff, bnc.parse),
    "conllu": Format(conllu.sniff, partial(map, conllu.parse), (".conllu", ".cupt", ".conllx")),
    "tagged": Format(tagged.sniff, partial(map, tagged.parse), (".pos",)),
    "trees": Format(trees.sniff, partial(map, trees.parse), (".mrg", ".ptb"), trees.find_cut),
    "vertical": Format(
        columns.sniff, partial(map, vertical.parse), (".vrt", ".vert"), vertical.find_cut
    ),
    "chunked": Format(columns.sniff, partial(map, vertical.parse), (".conll", ".iob")),
    "wlp": Format(columns.sniff, partial(map, wlp.parse), (".wlp",)),
}
