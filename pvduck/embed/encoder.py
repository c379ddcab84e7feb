"""Run a pretrained encoder over stretches of text, no deeper than is needed."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
import xxhash
from huggingface_hub import try_to_load_from_cache
from numpy.typing import NDArray

from pvduck.embed.products import quicken_products
from pvduck.embed.readings import NOMINAL_LAYERS, SCORE_LAYERS, Reading
from pvduck.errors import PvduckError, warn

Floats = NDArray[np.float32]
Window = tuple[str, int, int]  # a text, and the characters at which verb and partner start
MOST_PIECES = 256
BATCH_PIECES = {"cpu": 768, "other": 16384}  # a CPU is fastest on what fits its cache


@dataclass(frozen=True)
class States:
    """What the encoder made of some uses. Each array is indexed by use, part and dimension."""

    for_scores: Floats  # of the verb and its partner
    for_senses: Floats  # of those two, and the mean of the whole window


class _DeepEnough(Exception):
    """Stops the model after the last layer that is wanted."""


class Encoder:
    def __init__(self, name: str) -> None:
        """`name` is a folder or a model of Hugging Face. No code of the model's is run."""
        self._device = best_device()
        self._thread = threading.local()
        try:
            self._tokenizer, self._model = load(name, transformers.AutoModel)
            self._layers = _layers_of(self._model)
            self.fingerprint = _fingerprint(self._model.get_input_embeddings(), self._layers)
            for layer in self._layers:
                layer.register_forward_hook(self._keep)
            self._model.to(self._device)
            quicken_products(self._layers, self._device)
            self._run([self._tokenizer("It works.").input_ids], [1])
        except Exception as error:  # whatever a folder of other files makes the library raise
            reason = str(error).strip().partition("\n")[0]
            raise PvduckError(
                f"cannot use the model {name}: {reason}\nGive --model an encoder such as BERT, "
                "with safetensors weights: its name at Hugging Face, or a folder."
            ) from error

    def read(
        self,
        windows: Sequence[Window],
        reading: Reading,
        on_read: Callable[[int], None] = lambda uses: None,
    ) -> States:
        pieces = self._tokenizer(
            [text for text, *_ in windows], truncation=True, max_length=MOST_PIECES
        )
        ids = pieces.input_ids
        places = torch.tensor(
            [
                [pieces.char_to_token(row, start) or 0 for start in starts]
                for row, (_, *starts) in enumerate(windows)
            ]
        )
        size = self._model.config.hidden_size
        states = States(*(np.empty((len(ids), parts, size), np.float32) for parts in (2, 3)))

        def read_batch(rows: NDArray[np.intp]) -> int:
            found = self._run([ids[row] for row in rows], SCORE_LAYERS + reading.sense_layers)
            middle, deep = found[: len(SCORE_LAYERS)].sum(0), found[len(SCORE_LAYERS) :].sum(0)
            own = torch.arange(len(rows))[:, None], places[rows]
            whole = deep[:, 1:-1].mean(1, keepdim=True).nan_to_num()
            states.for_scores[rows] = middle[own].cpu().numpy()
            states.for_senses[rows] = torch.cat([deep[own], whole], 1).cpu().numpy()
            return len(rows)

        with workers(self._device) as pool:
            for count in pool.map(read_batch, self._batches(np.array(list(map(len, ids))))):
                on_read(count)
        return states

    def _batches(self, lengths: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
        """Rows of one length, so that no work goes on padding."""
        budget = BATCH_PIECES.get(self._device, BATCH_PIECES["other"])
        for length in np.unique(lengths):
            rows = np.flatnonzero(lengths == length)
            yield from np.array_split(rows, max(1, -(-len(rows) * length // budget)))

    def _run(self, ids: list[list[int]], layers: Sequence[int]) -> torch.Tensor:
        """The output of these layers, by layer, row, piece and dimension."""
        depths = [-(-layer * len(self._layers) // NOMINAL_LAYERS) for layer in layers]
        outputs: list[torch.Tensor] = []
        self._thread.outputs, self._thread.depth = outputs, max(depths)
        with torch.inference_mode(), suppress(_DeepEnough):
            self._model(input_ids=torch.tensor(ids, device=self._device))
        return torch.stack([outputs[depth - 1] for depth in depths])

    def _keep(self, layer: object, inputs: object, output: Any) -> None:
        self._thread.outputs.append(output[0] if isinstance(output, tuple) else output)
        if len(self._thread.outputs) == self._thread.depth:
            raise _DeepEnough


def best_device() -> str:
    return str(torch.accelerator.current_accelerator(check_available=True) or "cpu")


@contextmanager
def workers(device: str) -> Iterator[ThreadPoolExecutor]:
    """Each core takes whole batches. Cores that share one all wait for the busiest."""
    cores = torch.get_num_threads()
    size = cores if device == "cpu" else 1
    pool = ThreadPoolExecutor(size, initializer=torch.set_num_threads, initargs=(1,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(cores)


def load(name: str, kind: Any) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    is_here = Path(name).is_dir() or all(
        isinstance(try_to_load_from_cache(name, file), str)
        for file in ("tokenizer.json", "model.safetensors")
    )
    if is_here:
        transformers.logging.disable_progress_bar()
    else:
        warn(f"Downloading the model {name} from Hugging Face. None of your text is sent.")
    options = {"local_files_only": is_here, "trust_remote_code": False}
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        name, split_special_tokens=True, **options
    )
    model = kind.from_pretrained(name, dtype=torch.float32, use_safetensors=True, **options)
    return tokenizer, model.eval()


def _layers_of(model: Any) -> torch.nn.ModuleList:
    for part in model.modules():
        if isinstance(part, torch.nn.ModuleList) and len(part) == model.config.num_hidden_layers:
            return part
    raise ValueError("it is not a stack of layers.")


def _fingerprint(*parts: torch.nn.Module) -> str:
    """Of the weights, since a name or a folder says nothing certain about them."""
    digest = xxhash.xxh3_64()
    for weights in (one for part in parts for one in part.parameters()):
        digest.update(weights.detach().contiguous().numpy())
    return digest.hexdigest()
