"""The sample of uses that the statistics read, and its senses."""

import numpy as np
import polars as pl

from pvduck.embed.projection import fitted_space
from pvduck.errors import warn
from pvduck.storage.connection import Connection


def encoder_of(connection: Connection) -> tuple[str, str] | None:
    """The model and the space of the stored vectors, if there are any."""
    query = "select model, space from pv_data.encoder where exists (from pv_data.use_vectors)"
    return next(iter(connection.run(query)), None)


def add_sample(connection: Connection) -> None:
    """Take in the temporary table new_sample, and find the senses of its entries again."""
    from pvduck.embed.senses import CUT, CUT_WITHOUT_FITTING, find_senses  # SciPy is slow to import

    connection.call("add_sample")
    uses = connection.frame_of("sense_vectors")
    vectors, weights, kinds = (uses[name].to_numpy() for name in ("vector", "weight", "kind"))
    senses, typicality = np.zeros(len(uses), np.int32), np.zeros(len(uses))
    is_fitted = fitted_space() in connection.column("select space from pv_data.encoder")
    cut, end = CUT if is_fitted else CUT_WITHOUT_FITTING, 0
    for size in uses["entry"].rle().struct.field("len"):
        rows, end = slice(end, end + size), end + size
        senses[rows], typicality[rows] = find_senses(
            vectors[rows].astype(float), weights[rows], kinds[rows], cut
        )
    found = uses.select("use_id", sense=pl.Series(senses), typicality=pl.Series(typicality))
    with connection.reading(found_senses=found):
        connection.call("save_senses")


def merge_vectors(connection: Connection, other: Connection) -> int | None:
    """Take another database's vectors and sample. Returns how many vectors are new, or None."""
    ours, theirs = encoder_of(connection), encoder_of(other)
    if theirs is None:
        return None
    if ours is None:
        connection.call("change_encoder", model=theirs[0], space=theirs[1])
    elif ours[1] != theirs[1]:
        warn(
            f"The vectors of {other.path} are left out, as they come from {theirs[0]} and yours "
            f"from {ours[0]}. To read its uses with your model, run pvduck embed."
        )
        return None
    count = "select count(*) from pv_data.use_vectors"
    before: int = connection.value(count)
    with connection.reading(
        their_vectors=other.frame(
            "select use_id, reading, vector, paraphrases from pv_data.use_vectors"
        ),
        their_sample=other.frame("select use_id, entry, weight, words from pv_data.sampled_uses"),
    ):
        connection.call("merge_vectors")
    add_sample(connection)
    return int(connection.value(count)) - before
