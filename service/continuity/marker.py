"""The marker: a file in the user's state folder with the last commits that nodes here have seen.

It is outside the data folder and the database, so restoring either leaves it unchanged. It is only
a safeguard, and a node can run without one.
"""

import fcntl
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import msgspec

from flipledger.events.commits import Commit

# Connections learn of their commits in no fixed order, so the last one noted may not be the newest.
COMMITS_KEPT = 16


class Marker(msgspec.Struct):
    origin: str
    at_ms: int
    commits: list[Commit]


class MarkerFolder:
    """A service's file is named for its key's name, which begins each origin that its log takes."""

    def __init__(self, state_folder: Path | None) -> None:
        self.folder = state_folder and state_folder / "markers"

    def path(self, name: str) -> Path:
        if self.folder is None:
            raise FileNotFoundError(0, "this user has no home folder; set state_dir")
        return self.folder / f"{quote(name, safe='')}.json"

    def read(self, name: str) -> Marker | None:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self.path(name).read_bytes(), type=Marker)
        return None

    def add(self, name: str, news: Marker) -> None:
        """Add to the commits in the file, which other nodes on this host write too."""
        file = self.path(name)
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            known = self.read(name)
            earlier = known.commits if known and known.origin == news.origin else []
            commits = list(dict.fromkeys(earlier + news.commits))[-COMMITS_KEPT:]
            draft = file.with_suffix(".draft")
            draft.write_bytes(msgspec.json.encode(Marker(news.origin, news.at_ms, commits)))
            draft.replace(file)
