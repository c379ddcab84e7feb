"""Delete documents, from the tables and then from the bytes of the file."""

import shutil
import sys
from collections.abc import Container
from contextlib import closing
from pathlib import Path

from pvduck.scratch import scratch_folder
from pvduck.storage.connection import Connection, Resources

# The setting stays until the file has been written anew, so the run after a killed one finds it.
PENDING = "deleted_text"
_NO_ID = 2**31


def forget(connection: Connection, first_new: int = _NO_ID, copies: Container[int] = ()) -> int:
    """Delete what no corpus holds any more. Returns how many texts are gone.

    `copies` live on in other documents. So do those from `first_new` on, whose tokens wait for
    `sweep`: if a transaction deletes one row that it wrote, DuckDB writes all the others again.
    """
    doomed = [document_id for (document_id,) in connection.call("forget_sources")]
    if doomed:
        connection.call("forget_documents")
    if stored := [document_id for document_id in doomed if document_id < first_new]:
        connection.call("forget_tokens", before=first_new)
    deleted = sum(document_id not in copies for document_id in stored)
    if deleted and PENDING not in connection.settings:
        connection.run("insert into settings values ($setting, 'not yet erased')", setting=PENDING)
        connection.read_settings()
    return deleted


def sweep(connection: Connection) -> None:
    """After a load, delete the tokens of the copies that it found. No view shows them."""
    in_documents = connection.value("select coalesce(sum(tokens), 0) from documents")
    if connection.value("select count(*) from pv_data.token_codes") > in_documents:
        with connection.transaction():
            connection.call("forget_tokens", before=_NO_ID)


def rewrite(path: Path, resources: Resources) -> None:
    """Put a compact copy in the place of a file that is closed. It has no deleted row."""
    file = path.resolve()
    with scratch_folder(file.parent) as folder:
        draft = folder / "draft.duckdb"
        with closing(Connection(path, resources, write=True, copy=draft)) as connection:
            connection.run("checkpoint")  # so that no log is left for the new file to inherit
            connection.write_copy(f"delete from settings where setting = '{PENDING}'")
            shutil.copymode(file, draft)
            if sys.platform != "win32":  # while the lock keeps others from opening the old file
                draft.replace(file)
        if draft.exists():
            draft.replace(file)
