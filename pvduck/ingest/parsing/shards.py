"""A folder of shards: which are current, which are stale, and which files are not ours."""

import os
import re
import shutil
import struct
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import xxhash

from pvduck.atomic import replacing
from pvduck.errors import PvduckError
from pvduck.ingest.parsing.worker import Conllu
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Both are hidden, so that `load` passes over them.
UNFINISHED = ".pvduck-unfinished"
SET_ASIDE = ".pvduck-set-aside"

_SUFFIX = ".conllu.zst"
_LONGEST_STEM = 50  # characters, of up to four bytes each
_COMPRESSION: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 9,
    zstd.CompressionParameter.checksum_flag: 1,
}

# A file of ours ends in a Zstandard "skippable frame", which decompressors ignore. A shard that
# someone corrected and compressed again has none, and so is theirs.
_STAMP = struct.Struct("<16s16s16sQ")  # signature, digest of the file's name, key, tokens
_SIGNATURE = struct.pack("<II8s", 0x184D2A50, _STAMP.size - 8, b"pvduck")


class Shard(NamedTuple):
    name: str
    key: bytes  # a digest of everything that its content depends on


class _Stamp(NamedTuple):
    name_digest: bytes
    key: bytes
    tokens: int


def digest(text: str) -> bytes:
    return xxhash.xxh3_128_digest(text.encode(errors="surrogatepass"))


def shard_names(sources: Iterable[Source]) -> Iterable[str]:
    """news/a.txt gives news.a.txt.conllu.zst, so a changed file replaces its own shard."""
    taken: set[str] = set()
    for source in sources:
        path = COMPRESSION_SUFFIX.sub("", source.name).replace("/", ".")
        stem = re.sub(r"[^\w.-]", "_", path).lstrip(".")
        if len(stem) > _LONGEST_STEM:
            stem = f"{stem[:_LONGEST_STEM]}-{digest(source.name).hex()[:12]}"
        name, number = stem, 1
        while name.casefold() in taken:  # some file systems ignore case
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        yield name + _SUFFIX


class ShardFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unfinished, self._aside = path / UNFINISHED, path / SET_ASIDE

    def prepare(self, shards: Iterable[Shard]) -> list[str]:
        """Leave in sight only shards that are current. Returns those of files no longer named.

        A stale shard may stand for hours of work, and a slip on the command line makes it
        stale. So it is set aside, from where a later run can take it back.
        """
        keys = dict(shards)
        stale = [path for path in sorted(self._path.glob("*")) if self._is_stale(path, keys)]
        self._unfinished.mkdir(parents=True, exist_ok=True)
        for path in stale:
            self._aside.mkdir(exist_ok=True)
            path.replace(self._aside / path.name)
        for path in self._aside.glob("*"):
            if (stamp := _stamp(path)) and stamp.key == keys.get(path.name):
                path.replace(self._path / path.name)
        return [path.name for path in stale if path.name not in keys]

    def _is_stale(self, path: Path, keys: dict[str, bytes]) -> bool:
        stamp = _stamp(path)
        if stamp and stamp.name_digest == digest(path.name):
            return stamp.key != keys.get(path.name)
        if path.name in keys:
            problem = "has the name of a shard, but is not as pvduck wrote it"
        elif stamp and not path.name.startswith("."):
            problem = "is a copy of a shard, which load would count too"
        else:
            return False
        raise PvduckError(f"{path} {problem}. Move it away, or write to another folder.")

    def tokens_in(self, shard: Shard) -> int | None:
        """None if the shard is not there."""
        stamp = _stamp(self._path / shard.name)
        return stamp.tokens if stamp else None

    def has_part(self, shard: Shard, number: int) -> bool:
        return _stamp(self._part(shard, number)) is not None

    def add_part(self, shard: Shard, number: int, conllu: Conllu) -> None:
        """Keep a part until its shard is whole, so that even one huge file can be resumed."""
        with replacing(self._part(shard, number)) as draft:
            frame = zstd.compress(conllu.data, options=_COMPRESSION)
            draft.write_bytes(frame + _packed(shard, conllu.tokens))

    def finish(self, shard: Shard, part_count: int) -> int:
        """Join the parts, and return the number of tokens."""
        parts = [self._part(shard, number) for number in range(part_count)]
        draft, tokens = self._unfinished / f"{shard.key.hex()}-{os.getpid()}.draft", 0
        with draft.open("wb") as file:
            for part in parts:
                data = part.read_bytes()
                file.write(data[: -_STAMP.size])
                tokens += _STAMP.unpack(data[-_STAMP.size :])[-1]
            file.write(_packed(shard, tokens))
        draft.replace(self._path / shard.name)
        for path in parts:
            path.unlink()
        if _stamp(self._aside / shard.name):
            (self._aside / shard.name).unlink()
        return tokens

    def tidy(self) -> None:
        shutil.rmtree(self._unfinished)
        if self._aside.is_dir() and not any(self._aside.iterdir()):
            self._aside.rmdir()

    def _part(self, shard: Shard, number: int) -> Path:
        return self._unfinished / f"{shard.key.hex()}-{number}"


def _packed(shard: Shard, tokens: int) -> bytes:
    return _STAMP.pack(_SIGNATURE, digest(shard.name), shard.key, tokens)


def _stamp(path: Path) -> _Stamp | None:
    # Never a database: closing one would release the lock that this process may hold on it.
    if path.suffix == ".duckdb" or not path.is_file() or path.stat().st_size < _STAMP.size:
        return None
    with path.open("rb") as file:
        file.seek(-_STAMP.size, os.SEEK_END)
        signature, *fields = _STAMP.unpack(file.read())
    return _Stamp(*fields) if signature == _SIGNATURE else None
