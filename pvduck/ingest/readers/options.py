"""What a user can say about their files, where recognition is not enough."""

import codecs
import re
import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Protocol

from pvduck.arguments import check_choice
from pvduck.errors import UsageError
from pvduck.ingest.tagsets import TAGSETS
from pvduck.limits import MEBIBYTE

ANNOTATED_FORMATS = ("conllu", "chunked", "vertical", "wlp", "tagged", "trees", "bnc", "tokens")
CONVERTED_FORMATS = ("docx", "pdf")  # slow to read, so their text is kept for the time of a load
DOCUMENT_FORMATS = (
    *CONVERTED_FORMATS,
    "html",
    "srt",
    "vtt",
)  # one text each, which a library reads
TABLE_FORMATS = ("csv", "jsonl", "xlsx")
PLAIN_FORMATS = ("text", *DOCUMENT_FORMATS, *TABLE_FORMATS)

IGNORED = "_"
_ROLES = (
    *("form", "tag", "upos", "lemma", "lempos", "chunk"),
    *("id", "head", "relation", "misc", "document"),
)
_SYNONYMS = {
    **dict.fromkeys(("word", "token"), "form"),
    **dict.fromkeys(("pos", "xpos", "xpostag", "postag"), "tag"),
    **dict.fromkeys(("upostag", "cpostag"), "upos"),
    **dict.fromkeys(("token_id", "tid", "idx"), "id"),
    **dict.fromkeys(("head_token_id", "head_id", "headidx", "tid_source"), "head"),
    **dict.fromkeys(("deprel", "dep_rel", "dep"), "relation"),
    **dict.fromkeys(("doc_id", "document_id", "doc", "docid"), "document"),
    "-": IGNORED,
}


class Located(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def location(self) -> str: ...


@dataclass(frozen=True)
class ReadOptions:
    """None means: recognise it from each file's content."""

    format: str | None = None
    encoding: str = "utf-8"  # or by file, as in "a.txt=cp1252,old/*=latin-1,utf-8"
    columns: str | None = None  # such as "word,lemma,_,tag"
    tagset: str | None = None
    text_column: str | None = None
    model: str = "en_core_web_sm"
    batch_size: int = 16 * MEBIBYTE  # bytes of input
    workers: int | None = None  # processes that parse plain text

    def __post_init__(self) -> None:
        check_choice("input format", self.format, ANNOTATED_FORMATS + PLAIN_FORMATS)
        check_choice("tagset", self.tagset, TAGSETS)
        for encoding in set(self._encodings.values()):
            _check_encoding(encoding)
        if self.columns is not None:
            _check_roles(self.roles)

    @property
    def choices(self) -> dict[str, object]:
        """Those that differ from the defaults, and can change a text's annotation."""
        names = ("format", "encoding", "columns", "tagset", "model")
        chosen = {n: getattr(self, n) for n in names if getattr(self, n) != getattr(ReadOptions, n)}
        if "=" in self.encoding:  # these are stored with each file, which must not name the others
            chosen["encoding"] = f"by file ({zlib.crc32(ascii(self.encoding).encode()):08x})"
        return chosen

    def of(self, file: Located) -> "ReadOptions":
        """With the one encoding that holds for this file."""
        if "=" not in self.encoding and "," not in self.encoding:
            return self
        names = (file.location, file.name)
        matching = (one for one in self._wildcards if any(fnmatchcase(n, one) for n in names))
        key = next((name for name in names if name in self._encodings), None) or next(matching, "")
        return replace(self, encoding=self._encodings[key])

    def names_encoding_of(self, file: Located) -> bool:
        return file.name in self._encodings or file.location in self._encodings

    @cached_property
    def _encodings(self) -> dict[str, str]:
        """By the pattern of the files, which is empty for all the rest."""
        items = (item.rpartition("=") for item in self.encoding.split(","))
        return {"": "utf-8"} | {files.strip(): encoding.strip() for files, _, encoding in items}

    @cached_property
    def _wildcards(self) -> list[str]:
        return [pattern for pattern in self._encodings if "*" in pattern or "?" in pattern]

    @property
    def is_utf8(self) -> bool:
        return codecs.lookup(self.encoding).name in ("utf-8", "utf-8-sig")

    @property
    def expected_format(self) -> str | None:
        """The annotated format that the options name or imply."""
        implied = self.format or ("vertical" if self.columns else None)
        return implied if implied in ANNOTATED_FORMATS else None

    @property
    def roles(self) -> tuple[str, ...]:
        """What each column holds, by the names of the token frame."""
        names = (self.columns or "").lower().replace(",", " ").split()
        return tuple(_SYNONYMS.get(name, name) for name in names)


def file_pattern(name: str) -> str:
    """How --encoding names a file, whatever signs are in its name."""
    pattern = re.sub(r"[,*\x00-\x1f\x7f-\x9f]|^\s|\s$", "?", name)
    return pattern.replace("[", "?") if "?" in pattern else pattern


def _check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise UsageError(
            f"unknown encoding {encoding!r}. Try utf-8, cp1252, latin-1 or utf-16."
        ) from None


def roles_of(header: Iterable[str]) -> tuple[str, ...]:
    """The roles of the columns that a file's own header names."""
    roles: list[str] = []
    names = [name.lower() for name in header]
    if "upos" not in names and {"tag", "xpos"}.intersection(names):  # as spaCy calls them
        names = ["upos" if name == "pos" else name for name in names]
    for name in names:
        role = _SYNONYMS.get(name, name)
        roles.append(role if role in _ROLES and role not in roles else IGNORED)
    return tuple(roles)


def has_word_and_tag(roles: Collection[str]) -> bool:
    return "form" in roles and ("tag" in roles or "upos" in roles)


def _check_roles(roles: tuple[str, ...]) -> None:
    for role in roles:
        check_choice("column", role, (*_ROLES, IGNORED))
    named = [role.replace("lempos", "lemma") for role in roles if role != IGNORED]
    if not has_word_and_tag(named) or len(set(named)) < len(named):
        raise UsageError(
            "--columns must name the word and its tag or upos, and no column twice. "
            "Write _ for a column to ignore, as in --columns word,lemma,_,tag."
        )
