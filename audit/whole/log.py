"""Reading the log so that no leaf is used before it is proved to be under the checkpoint."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from flipledger.audit.checkpoints import Checkpoint
from flipledger.audit.faults import Fault
from flipledger.audit.merkle import Frontier, leaf_hash
from flipledger.audit.tiles import ENTRIES, WIDTH, Tile, unpack_entries
from flipledger.audit.whole.head import Head
from flipledger.audit.whole.source import CannotAudit, Source
from flipledger.audit.whole.witness import Witness


class Batch(NamedTuple):
    """The unread leaves of one tile, and the tree that ends with them."""

    first: int
    leaves: list[bytes]
    grown: Frontier


class Log:
    def __init__(self, source: Source, witness: Witness) -> None:
        self._source = source
        self._witness = witness
        self.head: Head | None = None
        # By how many leaves the saved checkpoint is newer than an export.
        self.behind = 0

    async def look(self, name: str) -> Head:
        """Fetch the checkpoint, and check that it is of the same log as those seen before."""
        head = await Head.fetch(self._source, name)
        if self.head and not await head.continues(*self.head.checkpoint[1:]):
            raise await self._fork(head, self.head.checkpoint, "its own earlier")
        if note := self._witness.saved.checkpoint:
            saved = Checkpoint.read(note)
            if not await self._agrees(head, saved):
                raise await self._fork(head, saved, "the saved")
            self.behind = max(0, saved.size - head.checkpoint.size)
        self.head = head
        return head

    async def batches(self, head: Head, frontier: Frontier) -> AsyncIterator[Batch]:
        while (first := frontier.size) < head.checkpoint.size:
            number, skipped = divmod(first, WIDTH)
            tile = Tile.at(ENTRIES, number, head.checkpoint.size)
            leaves = unpack_entries(await head.read_tile(tile))
            hashes, served = list(map(leaf_hash, leaves)), await head.tree.hashes(0, number)
            if hashes != served:
                index = number * WIDTH + _alike(hashes, served)
                raise Fault(
                    f"leaf {index}", "the entry is not the one that was hashed into the log"
                )
            frontier = Frontier(first, frontier.peaks).extend(hashes[skipped:])
            if frontier.size == first or not await head.continues(frontier.size, frontier.root):
                raise Fault(f"tile {tile.path}", "its leaves are not under the checkpoint")
            self._witness.learn(number, hashes)
            yield Batch(first, leaves[skipped:], frontier)

    async def _agrees(self, head: Head, saved: Checkpoint) -> bool:
        size = head.checkpoint.size
        if size >= saved.size or not self._witness.may_be_newer:
            return await head.continues(saved.size, saved.root)
        if (root := self._witness.root_of(size)) is None:
            raise CannotAudit(
                "the export is older than the saved checkpoint, whose audit stopped too early "
                "to compare them: finish that audit first"
            )
        return root == head.checkpoint.root

    async def _fork(self, head: Head, other: Checkpoint, whose: str) -> Fault:
        """The fault, placed at the first leaf whose hash is not the one that we saw before."""
        index = 0
        while index < head.checkpoint.size:
            number = index // WIDTH
            served = await head.tree.hashes(0, number)
            same = _alike(self._witness.hashes(number), served)
            index += same
            if same < WIDTH:
                break
        problem, saved_key = head.fork_from(other, whose), self._witness.saved.key
        if saved_key not in (None, head.key):
            problem += f". It is signed by {head.key}, and the saved one by {saved_key}"
        if other.origin != head.checkpoint.origin:
            problem += "; if you accept the loss, audit with --fresh"
        return Fault(f"leaf {index}", problem)


def _alike(ours: list[bytes], theirs: list[bytes]) -> int:
    """How many are the same before the first that differs."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
