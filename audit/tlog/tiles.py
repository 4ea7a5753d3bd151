"""A Merkle tree as C2SP tiles (c2sp.org/tlog-tiles), whether in a database or behind a URL."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from flipledger.audit.tlog import merkle

HEIGHT = 8
WIDTH = 1 << HEIGHT
# The pseudo-level of the tiles that hold the leaves themselves. Level 0 holds their hashes.
ENTRIES = -1

# A small cache is enough, because consecutive proofs use mostly the same tiles.
_TILES_KEPT = 64
_PATH = re.compile(r"(entries|[0-9]{1,2})/((?:x[0-9]{3}/){0,4}[0-9]{3})(?:\.p/([0-9]{1,3}))?")


class Tile(NamedTuple):
    level: int
    number: int
    width: int

    @classmethod
    def at(cls, level: int, number: int, size: int) -> "Tile":
        """That tile, with the width that it has in a tree of `size` leaves."""
        return cls(level, number, min(WIDTH, (size >> HEIGHT * max(level, 0)) - number * WIDTH))

    @classmethod
    def parse(cls, path: str) -> "Tile | None":
        if not (parts := _PATH.fullmatch(path)):
            return None
        level = ENTRIES if parts[1] == "entries" else int(parts[1])
        tile = cls(level, int(re.sub("[x/]", "", parts[2])), int(parts[3] or WIDTH))
        # Accept only the canonical path of each tile.
        return tile if 0 < tile.width <= WIDTH and tile.path == path else None

    @property
    def path(self) -> str:
        groups = [group.zfill(3) for group in f"{self.number:,}".split(",")]
        level = "entries" if self.level == ENTRIES else self.level
        partial = f".p/{self.width}" if self.width < WIDTH else ""
        return "/".join([str(level), *(f"x{group}" for group in groups[:-1]), groups[-1]]) + partial


def split_hashes(data: bytes) -> list[bytes]:
    return [data[at : at + merkle.HASH_BYTES] for at in range(0, len(data), merkle.HASH_BYTES)]


def pack_entries(leaves: Sequence[bytes]) -> bytes:
    return b"".join(len(leaf).to_bytes(2) + leaf for leaf in leaves)


def unpack_entries(data: bytes) -> list[bytes]:
    """Split a tile of entries. Damage is not detected here, but when the entries are hashed."""
    leaves: list[bytes] = []
    at = 0
    while at < len(data) and len(leaves) <= WIDTH:
        end = at + 2 + int.from_bytes(data[at : at + 2])
        leaves.append(data[at + 2 : end])
        at = end
    return leaves


class Tree:
    """The first `size` leaves of a log. It trusts its tiles: verify the proofs that it makes."""

    def __init__(self, size: int, read: Callable[[Tile], Awaitable[bytes]]) -> None:
        self.size = size
        self._read = read
        self._tiles: dict[Tile, list[bytes]] = {}

    async def root(self, size: int | None = None) -> bytes:
        """The root of all its leaves, or of the first `size`."""
        return await self._hash(merkle.Span(0, size or self.size))

    async def inclusion_proof(self, index: int) -> list[bytes]:
        return [await self._hash(span) for span in merkle.inclusion_spans(index, self.size)]

    async def consistency_proof(self, old_size: int) -> list[bytes]:
        return [await self._hash(span) for span in merkle.consistency_spans(old_size, self.size)]

    async def hashes(self, level: int, number: int) -> list[bytes]:
        tile = Tile.at(level, number, self.size)
        if tile not in self._tiles:
            if len(self._tiles) > _TILES_KEPT:
                self._tiles.clear()
            self._tiles[tile] = split_hashes(await self._read(tile)) if tile.width else []
        return self._tiles[tile]

    async def tiles_after_append(self, hashes: Sequence[bytes]) -> dict[Tile, bytes]:
        """The tiles that these further leaf hashes add or widen."""
        changed, level = {}, 0
        while hashes:
            number = self.size >> HEIGHT * (level + 1)
            row, full = [*await self.hashes(level, number), *hashes], []
            for at in range(0, len(row), WIDTH):
                tile = row[at : at + WIDTH]
                changed[Tile(level, number + at // WIDTH, len(tile))] = b"".join(tile)
                if len(tile) == WIDTH:
                    full.append(merkle.Frontier().extend(tile).root)
            hashes, level = full, level + 1
        return changed

    async def _hash(self, span: merkle.Span) -> bytes:
        count = span.end - span.start
        # Only a full subtree, whose count is a power of two, can be hashed from one tile.
        if count.bit_count() > 1:
            left, right = span.halves()
            return merkle.node_hash(await self._hash(left), await self._hash(right))
        level = (count.bit_length() - 1) // HEIGHT
        number, first = divmod(span.start >> HEIGHT * level, WIDTH)
        row = await self.hashes(level, number)
        return merkle.Frontier().extend(row[first : first + (count >> HEIGHT * level)]).root
