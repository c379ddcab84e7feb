"""Take the user's paths out of the names that a snapshot or a report shows to other people."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable

from pvduck.storage.connection import Connection

_ARCHIVE = re.compile(r".*\.(tar(\.\w+)?|t[gbx]z2?|zip)/", re.IGNORECASE)
# Some parsers name a document after the full path of its file, and tar drops only its first slash.
_FULL_PATH = re.compile(
    r"(file:)?(/|~\w*/|[A-Za-z]:[\\/]|\\\\)|([^:]*/)?(home|Users|Volumes|mnt|tmp)/[^/]+/."
)
_SHARD = ".conllu.zst"
_CUT_SHORT = re.compile(r"-([0-9a-f]{12}\.conllu\.zst)$")  # a long name ends in a digest


def short_names(connection: Connection) -> dict[str, str]:
    """Each name of a file or document, and each attribute value, that must be shown as another."""
    if not connection.has_text:
        return {}
    short: dict[str, str] = {}
    archives, shard_folders = defaultdict(list), defaultdict(list)
    for name, location, documents in connection.call("file_names"):
        short |= {one: one for one in (name, *documents)}
        if archive := _ARCHIVE.match(location):
            archives[archive[0]].append((name, documents))
        if name.endswith(_SHARD):
            shard_folders[posixpath.dirname(location)].append((name, documents))

    # An archive may hold the whole path to its files. It is what their names all start with.
    for files in archives.values():
        folder = _shared_folder(name for name, _ in files)
        for name, documents in files:
            short |= {one: one.removeprefix(folder) for one in (name, *documents)}
    # The shards of such an archive have that path with dots, as in home.kim.a.txt.conllu.zst.
    for files in shard_folders.values():
        stems = (posixpath.basename(name).removesuffix(_SHARD) for name, _ in files)
        undotted = ("/".join(stem.split(".")[:-1]) for stem in stems)
        if dotted := _shared_folder(undotted).replace("/", "."):
            paths = [one for _, documents in files for one in documents if "://" not in one]
            folder = _shared_folder(paths)
            short |= {one: one.removeprefix(folder) for one in paths}
            for name, _ in files:
                digest = _CUT_SHORT.search(name)
                short[name] = digest[1] if digest else short[name].replace(dotted, "", 1)

    # A value such as /world/europe is no path, unless a document is named so.
    query = "select distinct value from document_attributes where regexp_matches(value, $path)"
    for value in connection.column(query, path=r"[\\/].*\.\w+$|([\\/].*){3}"):
        short.setdefault(value, value)
    for name, shown in short.items():
        if _FULL_PATH.match(shown):
            short[name] = re.split(r"[\\/](?=.)", shown)[-1]
    return {name: shown for name, shown in short.items() if shown != name}


def _shared_folder(paths: Iterable[str]) -> str:
    """Just one level is no path, but part of the corpus's layout."""
    folder = posixpath.commonpath([posixpath.dirname(path).lstrip("/") for path in paths] or [""])
    return f"{folder}/" if "/" in folder else ""
