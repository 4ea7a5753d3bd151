"""The saved checkpoint, which detects a fork, and the leaf hashes, which show where it is."""

import msgspec

from flipledger.audit.tlog.merkle import Frontier
from flipledger.audit.tlog.tiles import WIDTH
from flipledger.audit.whole.store import Store

# The kinds of stored value that are kept when the derived state is rebuilt.
CHECKPOINT_KINDS = ("log", "hashes")


class SavedCheckpoint(msgspec.Struct):
    checkpoint: str | None = None
    key: str | None = None


class CheckpointStore:
    """`may_be_newer` is set when auditing an export, which can be older without being a fork."""

    def __init__(self, store: Store, *, may_be_newer: bool) -> None:
        self._store = store
        self.may_be_newer = may_be_newer
        self.latest = store.get("log", "position", SavedCheckpoint) or SavedCheckpoint()

    def save(self, checkpoint: str, key: str) -> None:
        """This commits the whole store, including any derived state that shares it."""
        self.latest = SavedCheckpoint(checkpoint, key)
        self._store.put("log", "position", self.latest)
        self._store.commit()

    def hashes(self, tile_number: int) -> list[bytes]:
        return self._store.get("hashes", str(tile_number), list[bytes]) or []

    def save_hashes(self, tile_number: int, hashes: list[bytes]) -> None:
        if len(hashes) > len(self.hashes(tile_number)):
            self._store.put("hashes", str(tile_number), hashes)

    def root_of(self, size: int) -> bytes | None:
        """The root of the saved log's first `size` leaves, or None if no audit has read so far."""
        frontier = Frontier()
        while frontier.size < size:
            number, skipped = divmod(frontier.size, WIDTH)
            if not (hashes := self.hashes(number)[skipped : size - number * WIDTH]):
                return None
            frontier = frontier.extend(hashes)
        return frontier.root
