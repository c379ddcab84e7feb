"""What a user can say about their files, where recognition is not enough."""

import codecs
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from pvduck.arguments import check_choice
from pvduck.errors import UsageError
from pvduck.ingest.tagsets import TAGSETS
from pvduck.limits import MEBIBYTE

ANNOTATED_FORMATS = ("conllu", "chunked", "vertical", "wlp", "tagged", "trees", "bnc")
PLAIN_FORMATS = ("text", "csv", "jsonl")

IGNORED = "_"
_ROLES = ("form", "tag", "upos", "lemma", "lempos", "chunk", "id", "head", "relation", "misc")
_SYNONYMS = {
    "word": "form",
    "token": "form",
    "pos": "tag",
    "xpos": "tag",
    "deprel": "relation",
    "-": IGNORED,
}


@dataclass(frozen=True)
class ReadOptions:
    """None means: recognise it from each file's content."""

    format: str | None = None
    encoding: str = "utf-8"
    columns: str | None = None  # such as "word,lemma,_,tag"
    tagset: str | None = None
    text_column: str | None = None
    model: str = "en_core_web_sm"
    batch_size: int = 16 * MEBIBYTE  # bytes of input

    def __post_init__(self) -> None:
        check_choice("input format", self.format, ANNOTATED_FORMATS + PLAIN_FORMATS)
        check_choice("tagset", self.tagset, TAGSETS)
        try:
            "a".encode(self.encoding)
        except (LookupError, ValueError):
            raise UsageError(
                f"unknown encoding {self.encoding!r}. Try utf-8, cp1252, latin-1 or utf-16."
            ) from None
        if self.columns is not None:
            _check_roles(self.roles)

    @property
    def choices(self) -> dict[str, object]:
        """Those that differ from the defaults, and can change a text's annotation."""
        names = ("format", "encoding", "columns", "tagset", "model")
        return {n: getattr(self, n) for n in names if getattr(self, n) != getattr(ReadOptions, n)}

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


def roles_of(header: Iterable[str]) -> tuple[str, ...]:
    """The roles of the columns that a file's own header names."""
    roles: list[str] = []
    for name in header:
        role = _SYNONYMS.get(name.lower(), name.lower())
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
