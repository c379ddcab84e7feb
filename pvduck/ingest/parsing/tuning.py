"""Make the networks of a spaCy pipeline quicker, with the same tags and parses."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps, chain, get_current_ops, set_current_ops, with_array

_REMEMBERED_WORDS = 200_000  # by the tokeniser, which otherwise stops at 10,000
_EMBEDDING = {"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": False}


class _Ops(NumpyOps):  # type: ignore[misc]
    """numpy's BLAS has kernels for many CPUs on which thinc's BLIS runs plain loops."""

    def gemm(
        self, x: Any, y: Any, out: Any = None, trans1: bool = False, trans2: bool = False
    ) -> Any:
        return np.matmul(x.T if trans1 else x, y.T if trans2 else y, out=out)


@contextmanager
def quick_products() -> Iterator[None]:
    """For models that are loaded within the block. A GPU, or Apple's library, stays in use."""
    before = get_current_ops()
    set_current_ops(_Ops() if type(before) is NumpyOps else before)
    try:
        yield
    finally:
        set_current_ops(before)


def tune(nlp: Any) -> None:
    """The pipeline can then no longer be trained or saved."""
    if hasattr(nlp.tokenizer, "max_cache_size"):
        nlp.tokenizer.max_cache_size = _REMEMBERED_WORDS
    if not nlp.has_pipe("tok2vec") or not isinstance(get_current_ops(), NumpyOps):
        return
    network = nlp.get_pipe("tok2vec").model
    for layer in [one for one in network.walk() if one.name == "maxout"]:
        network.replace_node(layer, _maxout_by_piece(layer))
    if nlp.get_pipe_config("tok2vec")["model"].get("embed", {}).items() >= _EMBEDDING.items():
        # Between the layers that pack and unpack a batch, a word's row follows from it alone.
        layers = network.get_ref("embed").layers
        layers[2:-1] = [with_array(_once_a_word(chain(*(one.layers[0] for one in layers[2:-1]))))]


def _maxout_by_piece(layer: Any) -> Any:
    """With each piece in an array of its own, their maximum takes vector instructions."""
    weights = np.ascontiguousarray(layer.get_param("W").transpose(1, 2, 0))
    bias = np.ascontiguousarray(layer.get_param("b").T[:, None])

    def forward(model: Any, rows: Any, is_train: bool) -> tuple[Any, None]:
        pieces = rows @ weights
        pieces += bias
        return pieces.max(axis=0), None

    return Model("maxout_by_piece", forward)


def _once_a_word(embedding: Any) -> Any:
    def forward(model: Any, features: Any, is_train: bool) -> tuple[Any, None]:
        words = np.ascontiguousarray(features).view(f"V{features.itemsize * features.shape[1]}")
        _, firsts, places = np.unique(words.ravel(), return_index=True, return_inverse=True)
        return embedding.predict(features[firsts])[places], None

    return Model("once_a_word", forward)
