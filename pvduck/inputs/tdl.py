"""The multiword verbs of an ERG-style TDL lexicon."""

import re
from collections.abc import Iterator
from pathlib import Path

from pvduck.errors import InputError
from pvduck.frames import LEXICAL_TYPES
from pvduck.inputs.entries import fold

_STRING = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(
    rf'(?P<ignored>;[^\n]*|#\|.*?(?:\|#|\Z)|""".*?(?:"""|\Z))|{_STRING}|:=|[^\s"&,.:;<>\[\]]+|\S',
    re.DOTALL,
)
_KEY = re.compile(r'"?_?(.+?)_[pavx](?:_[\w-]+)?"?', re.DOTALL)
# The ERG's supertypes of two words whose names do not follow the pattern.
_EITHER = {"on_p_upon-sel_rel": ["on", "upon"], "than_or_from_rel": ["than", "from"]}

# A type's name lists its complements, with * on the optional ones: v_np-pp*_to_le.
_FRAMES = {name.split("_")[1]: frame for frame, name in LEXICAL_TYPES.items()}
_FRAMES["np-p"] = "V Prt NP"  # always split: have Friday off
_TYPE = re.compile(r"v_([^_]+)_(?:(?:\w+-)?(to|as|of|for|from|about)_)?")


def tdl_entries(path: Path, text: str) -> Iterator[tuple[str, str | None]]:
    """Each entry, such as "refer to", and its frame. Frames that pvduck lacks are None."""
    for tokens in _definitions(path, text):
        lexical_type = next(filter(None, map(_TYPE.match, tokens)), None)
        if lexical_type is None or not (verb := _orthography(tokens)):
            continue
        first, second = _key(tokens, "--COMPKEY"), _key(tokens, "--OCOMPKEY")
        complements = lexical_type[1].replace("*", "")
        if lexical_type[2] and not second and complements.endswith("np-pp"):
            second = [lexical_type[2]]  # the type itself selects the preposition
        frame = _FRAMES.get(complements)
        if complements == "p-pp" and not (first and second):
            frame = None
        if first and second and complements.startswith("p-"):
            rests = [f"{particle} {preposition}" for particle in first for preposition in second]
        else:
            rests = first + second
        yield from ((fold(f"{verb} {rest}"), frame) for rest in rests)


def _definitions(path: Path, text: str) -> Iterator[list[str]]:
    """The tokens from each := to the next."""
    tokens: list[str] = []
    start = 0
    for token in _TOKEN.finditer(text):
        if token[0] == '"':
            raise _broken(path, text, token.start(), "quotation mark")
        if token[0] == ":=":
            yield _balanced(path, text, start, tokens)
            tokens, start = [], token.start()
        elif not token["ignored"]:
            tokens.append(token[0])
    yield _balanced(path, text, start, tokens)


def _balanced(path: Path, text: str, start: int, tokens: list[str]) -> list[str]:
    if tokens.count("[") != tokens.count("]"):
        raise _broken(path, text, start, "bracket in this entry")
    return tokens


def _broken(path: Path, text: str, offset: int, mark: str) -> InputError:
    line = text.count("\n", 0, offset) + 1
    return InputError(path, f"a {mark} has no partner. Repair the TDL there or just above.", line)


def _after(tokens: list[str], *features: str) -> list[str]:
    found = (index for index, token in enumerate(tokens) if token.upper() in features)
    return tokens[next(found, len(tokens)) + 1 :]


def _orthography(tokens: list[str]) -> str:
    value = [*_after(tokens, "ORTH", "STEM"), ">"]
    return " ".join(_unescape(t[1:-1]) for t in value[: value.index(">")] if t.startswith('"'))


def _key(tokens: list[str], feature: str) -> list[str]:
    """The words that `_out+of_p_sel_rel` or `to_or_with_p_rel` allows."""
    relation = "".join(_after(tokens, feature)[:1])
    if relation in _EITHER:
        return _EITHER[relation]
    key = _KEY.fullmatch(relation)
    return _unescape(key[1]).replace("+", " ").split("_or_") if key else []


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)
