"""A folder of shards: which are current, which are stale, and which files are not ours."""

import hashlib
import json
import re
import shutil
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import xxhash

from pvduck.atomic import replacing
from pvduck.errors import PvduckError
from pvduck.ingest.readers.files import MANIFEST
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX, zstd

# Both are hidden, so that `load` passes over them.
UNFINISHED = ".pvduck-unfinished"
SET_ASIDE = ".pvduck-set-aside"

_SUFFIX = ".conllu.zst"
_LONGEST_STEM = 50  # characters, of up to four bytes each
_COMPRESSION: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 9,
    zstd.CompressionParameter.checksum_flag: 1,
}

_Keys = dict[tuple[str, str], str]  # the key of each name and checksum


class Shard(NamedTuple):
    name: str
    key: str  # a digest of everything that its content depends on


def digest(text: str) -> str:
    return xxhash.xxh3_128_hexdigest(text.encode(errors="surrogatepass"))


def shard_names(sources: Iterable[Source]) -> Iterable[str]:
    """news/a.txt gives news.a.txt.conllu.zst, so a changed file replaces its own shard."""
    taken: set[str] = set()
    for source in sources:
        path = COMPRESSION_SUFFIX.sub("", source.name).replace("/", ".")
        stem = re.sub(r"[^\w.-]", "_", path).lstrip(".")
        if len(stem) > _LONGEST_STEM:
            stem = f"{stem[:_LONGEST_STEM]}-{digest(source.name)[:12]}"
        name, number = stem, 1
        while name.casefold() in taken:  # some file systems ignore case
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        yield name + _SUFFIX


class ShardFolder:
    """A manifest has a line for each shard that pvduck wrote: its name, checksum and key.

    A file that matches no line, such as a shard that someone corrected, is theirs.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unfinished, self._aside = path / UNFINISHED, path / SET_ASIDE
        self._keys: _Keys = {}

    def prepare(self, shards: Iterable[Shard]) -> list[str]:
        """Leave in sight only shards that are current. Returns those of files no longer named.

        A stale shard may stand for hours of work, and a slip on the command line makes it
        stale. So it is set aside, from where a later run can take it back.
        """
        wanted = dict(shards)
        self._keys = _read_manifest(self._path) | _read_manifest(self._aside)
        found = self._ours(self._path)
        self._refuse_others(found, wanted)
        stale = [name for (name, _), key in found.items() if key != wanted.get(name)]
        self._unfinished.mkdir(parents=True, exist_ok=True)
        _write_manifest(self._path, self._keys)
        for name in stale:
            self._aside.mkdir(exist_ok=True)
            (self._path / name).replace(self._aside / name)
        for (name, _), key in self._ours(self._aside).items():
            if key == wanted.get(name):
                (self._aside / name).replace(self._path / name)
        return [name for name in stale if name not in wanted]

    def has(self, shard: Shard) -> bool:
        return (self._path / shard.name).is_file()

    def has_part(self, shard: Shard, number: int) -> bool:
        part = self._part(shard, number)
        return part.exists() and part.stat().st_size > 0  # a power cut may leave it empty

    def add_part(self, shard: Shard, number: int, conllu: bytes) -> None:
        """Keep a part until its shard is whole, so that even one huge file can be resumed."""
        with replacing(self._part(shard, number)) as draft:
            draft.write_bytes(zstd.compress(conllu, options=_COMPRESSION))

    def finish(self, shard: Shard, part_count: int) -> None:
        """Join the parts. The manifest is told first, so that a killed run leaves no stranger."""
        parts = [self._part(shard, number) for number in range(part_count)]
        draft = self._unfinished / f"{shard.key}.draft"
        with draft.open("wb") as file:
            file.writelines(map(Path.read_bytes, parts))
        checksum = _checksum(draft)
        self._keys[shard.name, checksum] = shard.key
        with (self._path / MANIFEST).open("a") as manifest:
            print(json.dumps([shard.name, checksum, shard.key]), file=manifest)
        draft.replace(self._path / shard.name)
        for path in parts:
            path.unlink()

    def tidy(self) -> None:
        """Drop shards that were replaced. Each folder's manifest then names only its own."""
        shutil.rmtree(self._unfinished)
        aside = self._ours(self._aside)
        for name, checksum in list(aside):
            if (self._path / name).exists():
                (self._aside / name).unlink()
                del aside[name, checksum]
        _write_manifest(self._aside, aside)
        _write_manifest(self._path, self._ours(self._path))
        with suppress(OSError):  # it is not there, or not empty
            self._aside.rmdir()

    def _ours(self, folder: Path) -> _Keys:
        files = ((path.name, _checksum(path)) for path in _compressed_files(folder))
        return {file: self._keys[file] for file in files if file in self._keys}

    def _refuse_others(self, ours: _Keys, wanted: Container[str]) -> None:
        names, checksums = {name for name, _ in ours}, {checksum for _, checksum in self._keys}
        for path in _compressed_files(self._path):
            if path.name in wanted and path.name not in names:
                raise PvduckError(
                    f"{path} has the name of a shard, but {MANIFEST} does not list it as it is: it "
                    "was corrected, copied here, or written by an earlier pvduck. It still loads. "
                    "Write to another folder, or move it away to have its text parsed again."
                )
            if path.name not in names and _checksum(path) in checksums:
                raise PvduckError(
                    f"{path} is a copy of a shard. Move it away, or write to another folder."
                )

    def _part(self, shard: Shard, number: int) -> Path:
        return self._unfinished / f"{shard.key}-{number}"


def _compressed_files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.glob("[!.]*.zst*")))


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_manifest(folder: Path) -> _Keys:
    path, keys = folder / MANIFEST, {}
    for line in path.read_bytes().splitlines() if path.exists() else []:
        with suppress(ValueError, TypeError):  # a killed run may leave half a line
            name, checksum, key = json.loads(line)
            keys[name, checksum] = key
    return keys


def _write_manifest(folder: Path, keys: _Keys) -> None:
    if not keys:
        (folder / MANIFEST).unlink(missing_ok=True)
        return
    with replacing(folder / MANIFEST) as draft:
        draft.write_text("".join(json.dumps([*file, key]) + "\n" for file, key in keys.items()))
