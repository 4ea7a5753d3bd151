"""An export's folder. A kill at any moment leaves it readable, and the next export resumes it.

Files are written a batch at a time into a staging folder, under names that no reader takes for
Parquet. Replacing the state file commits the batch, and its files are then renamed into place.
The next export finishes those renames, or deletes a batch that was never committed.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Literal

import msgspec

from flipledger.engine.terms import Rejected

STATE = "_state.json"
STAGING = "_staging"


class TableState(msgspec.Struct):
    """A table's columns with their types, and the position below which the folder has every row."""

    columns: dict[str, str]
    end: int = 0


class State(msgspec.Struct):
    """`checkpoint` covers all that the folder holds. `batch` counts the committed batches."""

    format: Literal["flipledger-analytics/1"]
    checkpoint: str | None
    batch: int
    tables: dict[str, TableState]


class AnalyticsFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state = _read_state(path)
        self._files = 0
        self._publish()

    @contextmanager
    def new_file(self, partition: Path) -> Iterator[BinaryIO]:
        """Open a file of the next batch, which will be published in the subfolder `partition`."""
        batch = self.state.batch + 1
        self._files += 1
        name = f"{batch:08}-{self._files}.staged"
        with _written(self._staged(batch) / partition / name) as file:
            yield file

    def commit(self) -> None:
        """Save `state`, and with it all the files since the last commit."""
        self.state.batch += 1
        draft = self.path / STAGING / STATE
        with _written(draft) as file:
            file.write(msgspec.json.format(msgspec.json.encode(self.state)))
        _sync(self.path, *(folder for folder, _, _ in os.walk(self.path / STAGING)))
        draft.replace(self.path / STATE)
        _sync(self.path)
        self._files = 0
        self._publish()

    def _staged(self, batch: int) -> Path:
        return self.path / STAGING / str(batch)

    def _publish(self) -> None:
        staged, changed = self._staged(self.state.batch), set[Path]()
        for file in sorted(staged.rglob("*.staged")):
            name = file.relative_to(staged).with_suffix(".parquet")
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(self.path / name)
            changed.update(name.parents)
        _sync(*(self.path / folder for folder in changed))
        if (self.path / STAGING).exists():
            shutil.rmtree(self.path / STAGING)


@contextmanager
def open_folder(path: Path) -> Iterator[AnalyticsFolder]:
    # Seats and events show whole decks, so a new folder is for its user alone.
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _descriptor(path) as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Rejected("export", f"another export is writing to {path}") from None
        yield AnalyticsFolder(path)


def _read_state(path: Path) -> State:
    if not (path / STATE).exists():
        if any(entry.name != STAGING for entry in path.iterdir()):
            raise Rejected("export", f"{path} is not empty, and has no {STATE} of an export")
        return State("flipledger-analytics/1", None, 0, {})
    try:
        return msgspec.json.decode((path / STATE).read_bytes(), type=State)
    except ValueError as error:
        detail = f"cannot read {path / STATE} ({error}); export into a new folder"
        raise Rejected("export", detail) from None


@contextmanager
def _written(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _sync(*folders: Path | str) -> None:
    """Flush these folders' entries to disk, so that they survive a loss of power."""
    for folder in folders:
        with _descriptor(folder) as descriptor:
            os.fsync(descriptor)


@contextmanager
def _descriptor(folder: Path | str) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
