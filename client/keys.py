"""Deciding which keys are the service's, starting from one pinned key.

A later key is trusted if its predecessor endorsed it. An earlier one must be in the log under the
current key's checkpoint: an endorsement would not do, since anybody can endorse the pinned key.
"""

import msgspec

from flipledger.audit.faults import Fault
from flipledger.audit.leaves import KeyLeaf
from flipledger.audit.statements import Endorsement
from flipledger.audit.tlog.checkpoints import Checkpoint, Inclusion
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.tlog.tiles import ENTRIES, WIDTH, Tile, Tree, unpack_entries
from flipledger.client.decoding import parse, read
from flipledger.client.errors import CheckFailed
from flipledger.client.transport import Transport, route

# Leaves are only roughly in order of time, so this many tiles are read around a key's date.
TILES_SEARCHED = 128


class ListedKey(msgspec.Struct):
    key: str
    from_ms: int


class KeyList(msgspec.Struct):
    key: str
    keys: list[ListedKey]


class LeafHeader(msgspec.Struct):
    type: str
    at_ms: int


class ServiceKeys:
    """The keys as the service lists them now. Nothing in that list is taken on trust."""

    def __init__(self, transport: Transport, listing: KeyList) -> None:
        self._transport = transport
        self._listed = {each.key: each for each in listing.keys}
        self.names = list(self._listed)
        self.current = listing.key

    @classmethod
    async def fetch(cls, transport: Transport) -> "ServiceKeys":
        return cls(transport, await transport.get(KeyList, route("audit", "key")))

    async def chain_from(self, pinned: str, accepted: str | None) -> list[str]:
        """The pinned key and its successors, ending with the current one.

        `accepted` needs no endorsement: the user pins it to accept a key that replaced a lost one.
        """
        if pinned not in self._listed:
            problem = f"the service signs with {self.current}, and never had the pinned {pinned}"
            raise CheckFailed("key", problem)
        chain = [pinned]
        for key in self.names[self.names.index(pinned) + 1 :]:
            if key != accepted:
                await self._require_endorsed(key, chain[-1])
            chain.append(key)
        return chain

    async def _require_endorsed(self, key: str, by: str) -> None:
        try:
            note = (await self._find(key))[1].endorsement or ""
            Endorsement.open(note, Verifier.parse(by)).require(Endorsement(key))
        except (Fault, BadNote):
            advice = "trust it only if the operator confirms it"
            raise CheckFailed("key", f"{by} has not endorsed {key}; {advice}") from None

    async def require_logged(self, key: str, current: str) -> None:
        try:
            index, leaf, checkpoint = await self._find(key)
            proof = await Tree(Checkpoint.read(checkpoint).size, self._tile).inclusion_proof(index)
            path = [step.hex() for step in proof]
            Inclusion(index, path, checkpoint).check(leaf, Verifier.parse(current))
        except (Fault, BadNote):
            raise CheckFailed("key", f"{key} is not in the log that {current} signs") from None

    async def _find(self, key: str) -> tuple[int, KeyLeaf, str]:
        """The index of a key's leaf, that leaf, and a checkpoint over it."""
        checkpoint = (await self._transport.send("GET", route("log", "checkpoint"))).decode()
        size = Checkpoint.read(checkpoint).size
        tiles = range(-(-size // WIDTH))

        async def leaves_of(number: int) -> list[bytes]:
            return unpack_entries(await self._tile(Tile.at(ENTRIES, number, size))) or [b""]

        low, high = 0, len(tiles)
        while high - low > 1:
            middle = (low + high) // 2
            began_ms = read(LeafHeader, parse((await leaves_of(middle))[0])).at_ms
            low, high = (middle, high) if began_ms < self._listed[key].from_ms else (low, middle)
        near = tiles[max(0, low - TILES_SEARCHED // 2) : low + TILES_SEARCHED // 2]
        for number in sorted(near, key=lambda number: abs(number - low)):
            for index, raw in enumerate(await leaves_of(number), number * WIDTH):
                fields = parse(raw)
                if read(LeafHeader, fields).type == "key" and fields.get("key") == key:
                    return index, read(KeyLeaf, fields), checkpoint
        raise Fault("log", f"no leaf holds {key}")

    async def _tile(self, tile: Tile) -> bytes:
        return await self._transport.send("GET", f"/v1/log/tile/{tile.path}")
