"""Tell from a file's beginning what it is."""

import re
from dataclasses import replace

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.readers import skips
from pvduck.ingest.readers.documents import binary_format, marked_up_format
from pvduck.ingest.readers.doubt import is_doubtful, is_prose_in_columns
from pvduck.ingest.readers.encodings import check_width
from pvduck.ingest.readers.english import why_not_prose
from pvduck.ingest.readers.files import HEAD_BYTES
from pvduck.ingest.readers.formats import FORMATS
from pvduck.ingest.readers.layout import Layout, Sample, most
from pvduck.ingest.readers.options import ANNOTATED_FORMATS, PLAIN_FORMATS, ReadOptions
from pvduck.ingest.readers.skips import NotCorpusData
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX, suffix_of
from pvduck.ingest.tagsets import TAGSETS

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_DECLARATION = re.compile(r"\s*<(\?xml|!doctype|html)", re.IGNORECASE)
_TAG = re.compile(r"<[/!?]?[A-Za-z-][^<>]*>")
_TOKEN = re.compile(r"[\w'-]+|\W+")
_JSON = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_TABLE_SUFFIXES = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_OTHER_SUFFIXES = re.compile(r"\.(pdf|xsl|xsd|dtd|css|js|py|pl|sh|ya?ml|toml)$")
_CONVERSIONS = {  # for files that may well hold text, in a form that pvduck does not read
    (".doc", ".rtf", ".wpd", ".pages", ".mobi", ".ppt"): "a document. Save it as .docx or .txt",
    (".xls", ".numbers", ".sav", ".dta", ".rds", ".rdata", ".feather"): "a table. Save it as CSV",
    (".json",): "JSON. Save its records as JSON Lines, one object a line",
    (".xml",): "XML with no tagged words that pvduck reads. Save its words alone as .txt",
}
_PROMISING_SUFFIXES = (".txt", ".xml", ".zip", ".tar", ".tgz", ".7z", ".rar")


def recognise(
    name: str, head: bytes, options: ReadOptions, *, insist: bool = False, is_untagged: bool = False
) -> Layout:
    """The file's layout. With `insist`, it is as the options say, however little it looks so."""
    if binary := binary_format(name, head):
        return Layout(binary)
    sample = sample_of(name, head, options)
    text, suffix = sample.text, suffix_of(name)
    if not text.strip():
        raise NotCorpusData(skips.EMPTY)
    is_binary = _is_binary(text)
    if not (is_binary or options.expected_format) and (marked_up := marked_up_format(name, text)):
        return Layout(marked_up)
    if options.format in PLAIN_FORMATS and not is_binary:
        return Layout(options.format)
    first_line = text.lstrip().partition("\n")[0].rstrip()
    if _JSON.match(first_line) and first_line.endswith("}") and not insist:
        return Layout("jsonl")
    if options.text_column and suffix in _TABLE_SUFFIXES:
        return Layout(_TABLE_SUFFIXES[suffix])
    expected = promised_format(name)
    layout = None if is_untagged else _sniff(sample) or _sniff_ends(sample)
    if layout and (expected or options.expected_format or not is_prose_in_columns(layout, sample)):
        return layout
    if insist or expected:
        if not sample.lines and not insist:
            raise NotCorpusData(skips.NO_TOKENS)
        return _insist(name, sample, options.expected_format or expected or "")
    if is_binary and (
        suffix in _PROMISING_SUFFIXES or (COMPRESSION_SUFFIX.search(name) and not suffix)
    ):
        raise InputError(
            name,
            "is neither text nor an archive that pvduck can open. If it is damaged, copy it "
            "again; otherwise unpack it, or move it out of the way.",
        )
    if conversion := next((how for kind, how in _CONVERSIONS.items() if suffix in kind), None):
        raise NotCorpusData(conversion)
    if is_binary:
        raise NotCorpusData(skips.BINARY)
    if not options.text_column and _is_quoted_or_csv(sample):
        raise InputError(
            name,
            "has words and tags in CSV. Save it with tabs between its columns and no quotes "
            "around them.",
        )
    if suffix in _TABLE_SUFFIXES:
        return Layout(_TABLE_SUFFIXES[suffix])
    if _is_markup(text, suffix) or _OTHER_SUFFIXES.match(suffix):
        raise NotCorpusData(
            "markup or code, with no tagged words that pvduck reads. If it is prose, load it "
            "by itself with --input-format text"
        )
    if options.text_column and options.text_column in first_line and suffix != ".txt":
        return Layout("csv")
    if reason := why_not_prose(text):
        raise NotCorpusData(reason)
    return Layout("text")


def settle(name: str, layout: Layout, options: ReadOptions) -> Layout:
    """The layout with its tagset, or an error if the file cannot be read by it."""
    if len(layout.columns) > limits.MAX_COLUMNS:
        raise InputError(
            name, f"has more than the limit of {limits.MAX_COLUMNS} columns. Remove some."
        )
    tagset = options.tagset or layout.tagset
    if tagset or layout.format in PLAIN_FORMATS:
        return replace(layout, tagset=tagset)
    if not layout.tags:
        raise InputError(
            name,
            "has no part-of-speech tags. Tag it or, if it is prose, load it with "
            "--input-format text.",
        )
    remedy = "If it is one of those, name it with --tagset"
    if layout.columns:
        remedy += "; if the tags are in another column, name the columns with --columns"
    if layout.format == "trees":
        remedy = "If the words of these trees have no tags, load the tagged trees (.mrg) instead"
    if is_doubtful(layout):
        remedy += ". If it is prose, load it with --input-format text"
    raise InputError(
        name,
        f"the tagset is unknown: the commonest tags are {', '.join(layout.tags)}. pvduck reads "
        f"English tagged with {', '.join(TAGSETS)}. {remedy}.",
    )


def promised_format(name: str) -> str | None:
    """The annotated format that the file's suffix names."""
    suffix = suffix_of(name)
    return next((key for key, known in FORMATS.items() if suffix in known.suffixes), None)


def _is_binary(text: str) -> bool:
    """Old text may have a control character for each curly quote, but it has no zeros."""
    start = text[:2000]
    controls = len(_CONTROL.findall(start))
    return controls > 2 and ("\0" in start or controls > len(start) / 25)


def _is_markup(text: str, suffix: str) -> bool:
    """Prose may open with a tag too: <Speaker A>, or the <doc> around an article."""
    start = text[:8000].lstrip()
    if _DECLARATION.match(start):
        return True
    if not _TAG.match(start):
        return False
    lines = list(filter(None, map(str.strip, _TAG.sub(" ", start).split("\n"))))
    is_vertical = most(map(_TOKEN.fullmatch, lines))
    is_dense = suffix != ".txt" and sum(map(len, _TAG.findall(start))) > 0.75 * len(start)
    return not lines or ("</" in start and (is_vertical or is_dense))


def sample_of(name: str, head: bytes, options: ReadOptions) -> Sample:
    """Bytes that do not fit the encoding are reported later, by the reader, with their line."""
    check_width(name, head, options.encoding)
    try:
        text = head.decode(options.encoding, "replace")
    except UnicodeError:
        text = ""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(head) == HEAD_BYTES:
        text = text.rpartition("\n")[0] or text
    return Sample(text.replace("\ufeff", ""), options)


def _sniff(sample: Sample) -> Layout | None:
    given = FORMATS.get(sample.options.format or "")
    sniffers = [given.sniff] if given else dict.fromkeys(known.sniff for known in FORMATS.values())
    return next(filter(None, (sniff(sample) for sniff in sniffers)), None)


def _sniff_ends(sample: Sample) -> Layout | None:
    """A file that is annotated in part is damaged, not prose. Its reader will name the line."""
    for lines in (sample.lines[:5], sample.text.strip().rsplit("\n", 12)[-12:]):
        if layout := _sniff_with_certainty(sample, "\n".join(lines)):
            return layout
    return None


def _is_quoted_or_csv(sample: Sample) -> bool:
    text = re.sub("[,;]", "\t", "\n".join(sample.lines)[:4000]).replace('"', "")
    return _sniff_with_certainty(sample, text) is not None


def _sniff_with_certainty(sample: Sample, text: str) -> Layout | None:
    layout = _sniff(replace(sample, text=text))
    is_certain = layout and layout.tagset and len(layout.tags) >= 3 and not is_doubtful(layout)
    return layout if is_certain else None


def _insist(name: str, sample: Sample, format_name: str) -> Layout:
    if layout := FORMATS[format_name].sniff(replace(sample, is_forced=True)):
        return layout
    first = sample.lines[0] if sample.lines else sample.text.strip().partition("\n")[0]
    raise InputError(
        name,
        f"found {first[:40]!r}, which is not in the format {format_name!r}. Correct the file, or "
        f"choose from {', '.join(ANNOTATED_FORMATS + PLAIN_FORMATS)} with --input-format.",
        sample.text.count("\n", 0, sample.text.find(first)) + 1,
    )
