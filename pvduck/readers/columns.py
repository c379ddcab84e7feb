"""Recognise what the columns of a one-token-a-line file hold: chunked, vertical or wlp."""

import re
from collections import Counter
from dataclasses import replace

from pvduck.annotate.tagsets import tag_class
from pvduck.annotate.word_classes import WordClass
from pvduck.readers.fields import has_padding
from pvduck.readers.layout import Layout, Sample, examples, guess_tagset, most
from pvduck.readers.options import IGNORED
from pvduck.readers.sentences import FINAL_PUNCTUATION

DOCUMENT_ELEMENTS = ("doc", "text", "document", "article", "file")

_CHUNK_TAG = re.compile(r"O|[BIES]-\S+")
_PHRASE_TAG = re.compile(r"[BIES]-(NP|VP|PP|ADVP|ADJP|SBAR|PRT|INTJ)")
_TAG_SHAPE = re.compile(r"[A-Z][^\s]{0,15}|[^\w\s]+")
_NUMBER = re.compile(r"[#@]*\d+")
_WLP_TEXT = re.compile(r"(^|\t)(##|@@)\d+(\t|$)", re.MULTILINE)
_ELEMENT = re.compile(r"\n *<([A-Za-z]+)[^\t\n<]*>\s*?(?=\n)")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_NEARBY = 16_000  # characters in which to look for the marks of sentences and documents
_INFLECTED = (WordClass.VERB_PAST, WordClass.VERB_PARTICIPLE, WordClass.VERB_GERUND)


def sniff(sample: Sample) -> Layout | None:
    widths = Counter(len(row) for row in sample.rows)
    width, agreeing = widths.most_common(1)[0] if widths else (0, 0)
    roles = sample.options.roles
    if not (roles or sample.is_forced) and (width < 2 or 2 * agreeing < len(sample.rows)):
        return None
    rows = [row for row in sample.rows if len(row) == width]
    columns = [[value.strip() for value in column] for column in zip(*rows, strict=True)]
    roles = roles or _find_roles(columns, sample)
    if not roles:
        return None
    named = dict(zip(roles, columns, strict=False))
    tags = named.get("tag") or named.get("upos") or []
    layout = Layout(
        "chunked" if "chunk" in roles else "vertical",
        guess_tagset(tags) or ("upos" if "upos" in roles else None),
        sample.separator,
        roles + (IGNORED,) * (width - len(roles)),
        is_padded=has_padding(sample.lines),
        tags=examples(tags),
    )
    text = "\n" + sample.text[:_NEARBY]
    has_wlp_marks = ("##" in text or "@@" in text) and _WLP_TEXT.search(text)
    is_like_wlp = layout.tagset == "c7" and "".join(tags).islower() and "<s" not in text
    if sample.options.format == "wlp" or has_wlp_marks or (is_like_wlp and "\n<doc" not in text):
        columns_read = tuple(IGNORED if role == "id" else role for role in layout.columns)
        tagset = "c7" if is_like_wlp or layout.tagset else None
        return replace(
            layout, format="wlp", tagset=tagset, columns=columns_read, splits_at_punctuation=True
        )
    elements = set(_ELEMENT.findall(text)) if "<" in text else set()
    return replace(
        layout,
        splits_at_punctuation=not ("s" in elements or "id" in roles or _has_blank_marks(text)),
        document_element=next((name for name in DOCUMENT_ELEMENTS if name in elements), None),
        is_escaped=bool(elements),
    )


def _has_blank_marks(text: str) -> bool:
    """Whether blank lines end sentences, rather than paragraphs or nothing."""
    blanks = len(_BLANK_LINE.findall(text.strip()))
    stops = sum(text.count(f"\n{stop}{gap}") for stop in ".!?" for gap in "\t ")
    return blanks > 0 and blanks + 1 >= 0.8 * stops


def _find_roles(columns: list[list[str]], sample: Sample) -> tuple[str, ...]:
    """Empty if the columns are not words and tags, like those of a table or a word list."""
    roles = [IGNORED] * len(columns)
    numbered = 0
    while numbered < len(columns) - 2 and all(map(_NUMBER.fullmatch, columns[numbered])):
        numbered += 1
    if len(columns) < 2:
        return ()
    roles[numbered] = "form"
    forms = columns[numbered]
    rest = range(numbered + 1, len(columns))
    for place in rest:
        role = _tag_role(columns[place], forms)
        if role and role not in roles:
            roles[place] = role
    if "tag" not in roles and "upos" not in roles:
        place = _unknown_tags(columns, rest, forms, sample)
        if place < 0:
            return ()
        roles[place] = "tag"
    tags = columns[roles.index("tag" if "tag" in roles else "upos")]
    for place in rest:
        if roles[place] == IGNORED and (role := _lemma_role(columns[place], forms, tags)):
            roles[place] = role
            break
    return tuple(roles)


def _tag_role(values: list[str], forms: list[str]) -> str | None:
    if most(map(_CHUNK_TAG.fullmatch, values)):
        return "chunk" if any(map(_PHRASE_TAG.fullmatch, values)) else None
    words = [value for value in values if value.strip("_-*")]
    tagset = guess_tagset(words) if any(map(str.isalpha, "".join(words))) else None
    if tagset is None or most(v == form.lower() for v, form in zip(values, forms, strict=True)):
        return None
    # "at", "in" and "to" are tags of Brown's, but also the second column of a list of verbs.
    if set(words) <= {"at", "in", "to", "be", "do"} or _mostly_prepositions(words):
        return None
    return "upos" if tagset == "upos" else "tag"


def _mostly_prepositions(words: list[str]) -> bool:
    return len(words) > 2 and most(word in ("at", "in", "to") for word in words)


def _unknown_tags(columns: list[list[str]], places: range, forms: list[str], sample: Sample) -> int:
    """The column of tags that fit no tagset, so that the file is refused as what it is, or -1."""
    has_punctuation = any(form in (",", *FINAL_PUNCTUATION) for form in forms)
    is_vouched_for = sample.is_forced or sample.options.tagset or "\n</s>" in sample.text
    shaped = [place for place in places if most(map(_TAG_SHAPE.fullmatch, columns[place]))]
    is_running_text = has_punctuation or (
        shaped and len(set(forms)) < len(forms) < 2 * len(set(forms))
    )
    if not (is_vouched_for or is_running_text):
        return -1
    return min(shaped[:1] or places, key=lambda place: len(set(columns[place])))


def _lemma_role(values: list[str], forms: list[str], tags: list[str]) -> str | None:
    role = "lempos" if most(re.search(r".-[a-z]$", value) for value in values) else "lemma"
    lemmas = [(value[:-2] if role == "lempos" else value).lower() for value in values]
    same = [lemma == form.lower() for lemma, form in zip(lemmas, forms, strict=True)]
    if all(same):  # perhaps the words again, in lower case: the lemmatiser is the safer choice
        return None
    # A column of normalised spellings differs from the words too, but not in its verbs.
    tagset = guess_tagset(tags) or "penn"
    verbs = [s for s, tag in zip(same, tags, strict=True) if tag_class(tagset, tag) in _INFLECTED]
    return role if 3 * sum(same) >= len(same) and not (verbs and all(verbs)) else None
