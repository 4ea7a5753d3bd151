"""The Merkle tree as it is stored and served: tiles of hashes, and the leaves beneath them."""

from functools import partial

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.merkle import HASH_BYTES, leaf_hash
from flipledger.audit.tlog.tiles import ENTRIES, WIDTH, Tile, Tree, pack_entries
from flipledger.events.archive import complete_leaves
from flipledger.events.database import LONG_TIMEOUT_S, Connection, Database
from flipledger.service.runtime import Problem

REBUILD_BATCH = 2048


async def grow_tiles(db: Connection, size: int, leaves: list[str]) -> None:
    changed = await tree_in(db, size).tiles_after_append(
        [leaf_hash(leaf.encode()) for leaf in leaves]
    )
    await db.executemany(
        """INSERT INTO tiles VALUES ($1, $2, $3)
           ON CONFLICT (level, number) DO UPDATE SET hashes = excluded.hashes""",
        [(tile.level, tile.number, hashes) for tile, hashes in changed.items()],
    )


def tree_in(db: Database, size: int) -> Tree:
    return Tree(size, partial(read_tile, db))


async def read_tile(db: Database, tile: Tile) -> bytes:
    """Empty if the log does not reach that far."""
    if tile.level == ENTRIES:
        leaves = await read_leaves(db, tile.number * WIDTH, tile.width)
        if len(leaves) < tile.width:
            return b""
        return pack_entries([leaf.encode() for leaf in leaves])
    hashes = await db.fetchval(
        """SELECT substring(hashes FOR $3) FROM tiles
           WHERE level = $1 AND number = $2 AND length(hashes) >= $3""",
        tile.level,
        tile.number,
        tile.width * HASH_BYTES,
    )
    return hashes or b""


async def read_leaves(db: Database, first: int, count: int) -> list[str]:
    rows = await db.fetch(
        """SELECT index, (SELECT body FROM leaves WHERE id = leaf) AS body FROM positions
           WHERE index >= $1 AND index < $1 + $2 ORDER BY index""",
        first,
        count,
    )
    return list((await complete_leaves(db, {row["index"]: row["body"] for row in rows})).values())


async def rebuild_tiles(db: Connection) -> int:
    """Recompute them from the leaves, and count those that were wrong."""
    await db.execute("SELECT FROM log FOR UPDATE")
    await db.execute(
        "CREATE TEMPORARY TABLE was ON COMMIT DROP AS TABLE tiles", timeout=LONG_TIMEOUT_S
    )
    await db.execute("DELETE FROM tiles", timeout=LONG_TIMEOUT_S)
    size = 0
    while leaves := await read_leaves(db, size, REBUILD_BATCH):
        await grow_tiles(db, size, leaves)
        size += len(leaves)
    note = await db.fetchval("SELECT note FROM checkpoints ORDER BY size DESC LIMIT 1")
    if note and Checkpoint.read(note)[1:] != (size, await tree_in(db, size).root()):
        detail = "the stored leaves do not hash to the last checkpoint; flipledger audit says where"
        raise Problem(409, "log_damaged", detail)
    await db.execute("UPDATE log SET size = $1", size)
    count: int = await db.fetchval(
        """SELECT count(*) FROM was FULL JOIN tiles USING (level, number)
           WHERE was.hashes IS DISTINCT FROM tiles.hashes""",
        timeout=LONG_TIMEOUT_S,
    )
    return count
