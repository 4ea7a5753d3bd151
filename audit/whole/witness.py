"""What an auditor holds against a fork: the latest checkpoint, and the hashes that place one."""

import msgspec

from flipledger.audit.merkle import Frontier
from flipledger.audit.tiles import WIDTH
from flipledger.audit.whole.shelf import Shelf

# The kinds on the shelf that outlast the books.
KINDS = ("log", "hashes")


class Saved(msgspec.Struct):
    checkpoint: str | None = None
    key: str | None = None


class Witness:
    """With `may_be_newer` the log in hand is an export, which can be behind and yet no fork."""

    def __init__(self, shelf: Shelf, *, may_be_newer: bool) -> None:
        self._shelf = shelf
        self.may_be_newer = may_be_newer
        self.saved = shelf.get("log", "position", Saved) or Saved()

    def save(self, checkpoint: str, key: str) -> None:
        """This commits the shelf, and so the books too if they are on it."""
        self.saved = Saved(checkpoint, key)
        self._shelf.put("log", "position", self.saved)
        self._shelf.commit()

    def hashes(self, tile_number: int) -> list[bytes]:
        return self._shelf.get("hashes", str(tile_number), list[bytes]) or []

    def learn(self, tile_number: int, hashes: list[bytes]) -> None:
        if len(hashes) > len(self.hashes(tile_number)):
            self._shelf.put("hashes", str(tile_number), hashes)

    def root_of(self, size: int) -> bytes | None:
        """That of the saved log's first leaves, or None if no audit has read so far."""
        frontier = Frontier()
        while frontier.size < size:
            number, skipped = divmod(frontier.size, WIDTH)
            if not (hashes := self.hashes(number)[skipped : size - number * WIDTH]):
                return None
            frontier = frontier.extend(hashes)
        return frontier.root
