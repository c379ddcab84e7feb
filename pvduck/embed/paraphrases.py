"""Ask a masked language model for one verb that means the same as a multiword verb."""

import re
from collections.abc import Iterator, Sequence

import torch
import transformers

from pvduck.embed.encoder import MOST_PIECES, Window, best_device, load, workers
from pvduck.embed.products import quicken_products
from pvduck.ingest.annotate.lemmas import dictionary_lemmas

KEPT, LOOKED_AT = 4, 40  # verbs for each use, out of the model's likeliest pieces
BATCH = 12
_EMPTY_VERBS = {"be", "have", "do", "get"}


def cloze(entry: str, window: Window, mask: str) -> str:
    """He took his hat off. That is, he [mask] his hat.

    With the gap alone, the model would offer anything that can be done to a hat.
    """
    text, verb, partner = window
    _, *middle, _ = entry.split(" ")
    between = re.sub(r"^[\w-]*", "", text[verb:partner])
    between = re.sub(rf"(?i){re.escape(' '.join(middle))}\s*$", "", between)
    rest = re.sub(r"^[\w-]*", "", text[partner:])
    return f"{text} That is,{text[:verb]}{mask}{between.rstrip()}{rest}"


def paraphrases(
    model: str, entries: Sequence[str], windows: Sequence[Window]
) -> Iterator[list[str]]:
    """The likeliest verbs for each use, as lemmas."""
    tokenizer, network = load(model, transformers.AutoModelForMaskedLM)
    network.to(device := best_device())
    quicken_products(network.base_model, device)
    mask = tokenizer.mask_token
    texts = [
        cloze(entry, (text.replace("<", " "), verb, partner), mask)  # < starts special pieces
        for entry, (text, verb, partner) in zip(entries, windows, strict=True)
    ]
    options = {"truncation": True, "max_length": MOST_PIECES, "split_special_tokens": False}
    batches = [
        tokenizer(texts[first : first + BATCH], padding=True, return_tensors="pt", **options)
        for first in range(0, len(texts), BATCH)
    ]

    def likeliest(batch: transformers.BatchEncoding) -> list[list[int]]:
        with torch.inference_mode():
            states = network.base_model(**batch.to(device)).last_hidden_state
            gaps = (batch.input_ids == tokenizer.mask_token_id).int().argmax(1)
            scores = network.lm_head(states[torch.arange(len(gaps)), gaps])
        pieces: list[list[int]] = scores.topk(LOOKED_AT).indices.tolist()
        return pieces

    with workers(device) as pool:
        found = (pieces for batch in pool.map(likeliest, batches) for pieces in batch)
        for entry, pieces in zip(entries, found, strict=True):
            words = (tokenizer.decode([piece]) for piece in pieces)
            lemmas = dict.fromkeys(
                lemma
                for word in words
                if re.fullmatch(" [a-z]+", word)
                for lemma in dictionary_lemmas(word[1:])[:1]
            )
            unwanted = {*entry.split(" "), *_EMPTY_VERBS}
            yield [lemma for lemma in lemmas if lemma not in unwanted][:KEPT]
