"""Find, identify and load a spaCy model. Nothing is ever downloaded."""

import json
import threading
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import xxhash

from pvduck.errors import PvduckError, require_extra

if TYPE_CHECKING:
    from pvduck.ingest.parsing.pipeline import Pipeline

_loaded = threading.local()  # a pipeline cannot be shared, and a Dask worker may have threads


@dataclass(frozen=True)
class Model:
    name: str  # of a package or a folder
    annotator: str  # such as "en_core_web_sm 3.8.0"
    fingerprint: str  # of the weights and spaCy's version: a retrained model may keep its number


def identify(name: str) -> Model:
    """Takes milliseconds, because it does not import spaCy."""
    require_extra("spacy", "text", "Parsing plain text")
    package = _package_folder(name)
    folder = package or Path(name).expanduser().absolute()
    if not (folder / "meta.json").is_file():
        raise _missing(name)
    fingerprint = xxhash.xxh3_128(version("spacy").encode())
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        language, annotator = meta["lang"], f"{meta['lang']}_{meta['name']} {meta['version']}"
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
                fingerprint.update(path.read_bytes())
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise _unusable(name, error) from None
    if language != "en":
        raise PvduckError(
            f"the model {name} is for {language!r}. Name an English one with --model."
        )
    place = name if package else str(folder)
    return Model(place, " ".join(annotator.split()), fingerprint.hexdigest())


def pipeline(model: Model) -> "Pipeline":
    """The loaded model, which each thread keeps for its next task."""
    if getattr(_loaded, "model", None) != model or _loaded.pipeline.is_full:
        _loaded.model = _loaded.pipeline = None
        _loaded.pipeline, _loaded.model = _load(model), model
    return _loaded.pipeline  # type: ignore[no-any-return]


def _load(model: Model) -> "Pipeline":
    if identify(model.name) != model:
        raise PvduckError(
            f"the model {model.name}, or spaCy, is not the same for every worker. "
            "Install the same versions everywhere, and run the command again."
        )
    from pvduck.ingest.parsing.pipeline import Pipeline

    try:
        loaded = Pipeline(model.name)
    except Exception as error:  # a model may run code of its own
        raise _unusable(model.name, error) from None
    if not loaded.has_tagger:
        raise PvduckError(f"the model {model.name} has no tagger. Name another with --model.")
    return loaded


def _package_folder(name: str) -> Path | None:
    spec = find_spec(name) if name.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin else None


def _missing(name: str) -> PvduckError:
    if not name.isidentifier() or Path(name).is_dir():
        return PvduckError(
            f"{name} is not the folder of a spaCy model: it has no meta.json. "
            "Give --model such a folder, or the name of an installed model."
        )
    return PvduckError(
        f"the spaCy model {name} is not installed. Run: python -m spacy download {name}\n"
        f"With conda, run: conda install -c conda-forge spacy-model-{name}"
    )


def _unusable(name: str, error: Exception) -> PvduckError:
    return PvduckError(
        f"cannot load the spaCy model {name} ({str(error).strip()[:300]}). "
        "Install it again, or name another with --model."
    )
