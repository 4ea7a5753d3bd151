"""Reading the log so that no leaf is used before it is proved to be under the checkpoint."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.merkle import Frontier, leaf_hash
from flipledger.audit.tlog.tiles import ENTRIES, WIDTH, Tile, unpack_entries
from flipledger.audit.whole.checkpoint_store import CheckpointStore
from flipledger.audit.whole.source import CannotAudit, Source
from flipledger.audit.whole.tree_head import TreeHead

# Called with each checkpoint before it is used. It raises to refuse the checkpoint.
HeadCheck = Callable[[TreeHead], Awaitable[None]]


class Batch(NamedTuple):
    """The unread leaves of one tile, and the tree that ends with them."""

    first: int
    leaves: list[bytes]
    frontier: Frontier


class LogReader:
    def __init__(
        self, source: Source, checkpoints: CheckpointStore, check_head: HeadCheck | None
    ) -> None:
        self._check_head = check_head
        self._source = source
        self._checkpoints = checkpoints
        self.head: TreeHead | None = None
        # By how many leaves the saved checkpoint is newer than an export.
        self.behind = 0

    async def fetch_head(self, name: str) -> TreeHead:
        """Fetch the checkpoint, and check that it is of the same log as those seen before."""
        head = await TreeHead.fetch(self._source, name)
        if self._check_head:
            await self._check_head(head)
        if self.head and not await head.continues(*self.head.checkpoint[1:]):
            raise await self._fork(head, self.head.checkpoint, "its own earlier")
        if note := self._checkpoints.latest.checkpoint:
            saved = Checkpoint.read(note)
            if not await self._is_consistent(head, saved):
                raise await self._fork(head, saved, "the saved")
            self.behind = max(0, saved.size - head.checkpoint.size)
        self.head = head
        return head

    async def batches(self, head: TreeHead, frontier: Frontier) -> AsyncIterator[Batch]:
        while (first := frontier.size) < head.checkpoint.size:
            number, skipped = divmod(first, WIDTH)
            tile = Tile.at(ENTRIES, number, head.checkpoint.size)
            leaves = unpack_entries(await head.read_tile(tile))
            hashes, served = list(map(leaf_hash, leaves)), await head.tree.hashes(0, number)
            if hashes != served:
                index = number * WIDTH + _common_prefix_length(hashes, served)
                problem = "the entry is not the one that was hashed into the log"
                raise Fault(f"leaf {index}", problem)
            frontier = Frontier(first, frontier.peaks).extend(hashes[skipped:])
            if frontier.size == first or not await head.continues(frontier.size, frontier.root):
                raise Fault(f"tile {tile.path}", "its leaves are not under the checkpoint")
            self._checkpoints.save_hashes(number, hashes)
            yield Batch(first, leaves[skipped:], frontier)

    async def _is_consistent(self, head: TreeHead, saved: Checkpoint) -> bool:
        size = head.checkpoint.size
        if size >= saved.size or not self._checkpoints.may_be_newer:
            return await head.continues(saved.size, saved.root)
        if (root := self._checkpoints.root_of(size)) is None:
            raise CannotAudit(
                "the export is older than the saved checkpoint, whose audit stopped too early "
                "to compare them: finish that audit first"
            )
        return root == head.checkpoint.root

    async def _fork(self, head: TreeHead, other: Checkpoint, whose: str) -> Fault:
        """A Fault for a fork, located at the first leaf whose hash differs from the saved one."""
        index = 0
        while index < head.checkpoint.size:
            number = index // WIDTH
            served = await head.tree.hashes(0, number)
            same = _common_prefix_length(self._checkpoints.hashes(number), served)
            index += same
            if same < WIDTH:
                break
        problem, saved_key = head.describe_fork(other, whose), self._checkpoints.latest.key
        if saved_key not in (None, head.key):
            problem += f". It is signed by {head.key}, and the saved one by {saved_key}"
        if other.origin != head.checkpoint.origin:
            problem += "; if you accept the loss, audit with --fresh"
        return Fault(f"leaf {index}", problem)


def _common_prefix_length(ours: list[bytes], theirs: list[bytes]) -> int:
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
