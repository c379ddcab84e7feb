"""Run spaCy's parser a step at a time on many paragraphs, with numpy scoring the moves.

spaCy's own loop gives up the GIL, and takes it back after each of the small sums of a step. That
costs twice as much as the sums. The states, the moves and the weights are still spaCy's.
"""

from typing import Any

import numpy as np
from thinc.api import NumpyOps


def take_parser(nlp: Any) -> "Stepper | None":
    """Remove the parser from a pipeline, if it comes last and is of the usual, greedy kind."""
    if [nlp.get_pipe_meta(name).factory for name in nlp.pipe_names[-1:]] != ["parser"]:
        return None
    name, parser = nlp.pipeline[-1]
    model = parser.model
    if not (
        nlp.get_pipe_config(name)["model"]["@architectures"] == "spacy.TransitionBasedParser.v2"
        and isinstance(model.ops, NumpyOps)
        and model.attrs["has_upper"]
        and not model.attrs["unseen_classes"]
    ):
        return None
    # Only a prediction has this method, which works for the states of any text.
    stepper = Stepper(parser, model.predict([nlp("It")]).get_token_ids)
    nlp.remove_pipe(name)
    return stepper


class Stepper:
    """A state has a few slots, such as the top of its stack. A token adds a row for its slot."""

    def __init__(self, parser: Any, tokens_in_slots: Any) -> None:
        self._parser, self._tokens_in_slots = parser, tokens_in_slots
        self._encoder, lower, upper = parser.model.layers
        self._slots, self._width, self._pieces, inputs = lower.get_param("W").shape
        # The pieces of the maxout come before its units, so that each is contiguous.
        self._weights = lower.get_param("W").transpose(3, 0, 2, 1).reshape(inputs, -1)
        self._for_empty_slots = lower.get_param("pad")[0].transpose(0, 2, 1).ravel()
        self._bias = lower.get_param("b").T.ravel()
        self._move_weights = np.ascontiguousarray(upper.get_param("W").T)
        self._move_bias = upper.get_param("b")

    def parse(self, docs: list[Any]) -> None:
        states = self._parser.moves.init_batch(docs)
        unfinished = [state for state in states if not state.is_final()]
        rows = self._rows(docs) if unfinished else np.empty(0)
        after_padding = np.arange(self._slots, 2 * self._slots)[:, None]
        while unfinished:
            places = self._tokens_in_slots(unfinished).T * self._slots + after_padding
            sums = np.add.reduce(rows.take(places, axis=0))
            sums += self._bias
            hidden = np.maximum.reduce(sums.reshape(-1, self._pieces, self._width), axis=1)
            scores = hidden @ self._move_weights
            scores += self._move_bias
            unfinished = self._parser.transition_states(unfinished, scores)
        self._parser.set_annotations(docs, states)

    def _rows(self, docs: list[Any]) -> Any:
        """One for each token and slot, after those for the token -1 of an empty slot."""
        tokens = self._encoder.predict(docs)
        rows = np.empty((len(tokens) + 1, len(self._for_empty_slots)), np.float32)
        rows[0] = self._for_empty_slots
        np.matmul(tokens, self._weights, out=rows[1:])
        return rows.reshape(-1, self._pieces * self._width)
