"""A signed tree head: the log's checkpoint at one moment, and the Merkle tree under it."""

from collections.abc import Iterable
from contextlib import suppress

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.merkle import is_consistent
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.tlog.tiles import Tile, Tree
from flipledger.audit.whole.source import CannotAudit, Source, read_json


class TreeHead:
    """`keys` is the service's own list, untrusted. `key` is the one that signed `note`."""

    def __init__(self, source: Source, note: str, keys: list[Verifier]) -> None:
        self._source = source
        self.note = note
        self.keys = keys
        try:
            self.checkpoint, self.key = Checkpoint.read(note), signer_of(note, keys)
        except BadNote as error:
            raise Fault("checkpoint", str(error)) from None
        self.tree = Tree(self.checkpoint.size, self.read_tile)

    @classmethod
    async def fetch(cls, source: Source, name: str) -> "TreeHead":
        answer = await source.read("/v1/log/checkpoint", f"log/{name}")
        listed = await read_json(source, "/v1/audit/key", "keys.json")
        if answer is None:
            raise CannotAudit("there is no checkpoint; is this a flipledger service?")
        try:
            keys = [Verifier.parse(each["key"]) for each in listed["keys"]]
        except (KeyError, TypeError, BadNote) as error:
            raise CannotAudit(f"/v1/audit/key is malformed: {error!r}") from None
        head = cls(source, answer.decode(errors="replace"), keys)
        if await head.tree.root() != head.checkpoint.root:
            raise Fault("tiles", "the tiles do not add up to the checkpoint's root")
        return head

    async def continues(self, size: int, root: bytes) -> bool:
        """Whether the log's first `size` leaves have that root."""
        if not 0 < size <= self.checkpoint.size:
            return False
        proof = await self.tree.consistency_proof(size)
        return is_consistent(size, root, self.checkpoint.size, self.checkpoint.root, proof)

    def describe_fork(self, other: Checkpoint, whose: str) -> str:
        """The message for a checkpoint that this log does not continue."""
        ours = self.checkpoint
        problem = (
            f"the log has forked: its {ours.size} leaves do not continue "
            f"the {other.size} of {whose} checkpoint"
        )
        if other.origin == ours.origin:
            return problem
        return (
            f"{problem}. Its origin was {other.origin} and is {ours.origin}, "
            "as after a restore or on another service"
        )

    async def read_tile(self, tile: Tile) -> bytes:
        data = await self._source.read(f"/v1/log/tile/{tile.path}", f"log/tile/{tile.path}")
        if data is None:
            raise Fault(f"tile {tile.path}", "missing, though the checkpoint covers it")
        return data


def signer_of(note: str, keys: Iterable[Verifier]) -> str:
    for key in keys:
        with suppress(BadNote):
            key.open(note)
            return str(key)
    raise BadNote("not signed by any of the service's keys")
