"""An index of the leaves about each player's keys and erasure, so that bundles can prove them."""

from collections.abc import Collection

import msgspec

from flipledger.audit.key_leaves import KeyLeafProof
from flipledger.audit.leaves import ErasureLeaf, PlayerKeyLeaf
from flipledger.events.archive import complete_leaves
from flipledger.events.database import Connection, Pool
from flipledger.service.log.leaves import add_leaf
from flipledger.service.log.tiles import tree_in

_read_leaf = msgspec.json.Decoder(PlayerKeyLeaf | ErasureLeaf).decode


async def add_key_leaf(db: Connection, leaf: PlayerKeyLeaf | ErasureLeaf) -> None:
    """If a key is added again, the index keeps its first leaf, because a bundle never changes."""
    key = leaf.key if isinstance(leaf, PlayerKeyLeaf) else ""
    query = "INSERT INTO key_leaves VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    await db.execute(query, leaf.player, key, await add_leaf(db, leaf))


async def prove_key_leaves(
    pool: Pool, uses: Collection[tuple[str, str | None]], size: int
) -> list[KeyLeafProof]:
    """Prove the leaf of each (player, key) in the log of that size. A key of None is an erasure."""
    rows = await pool.fetch(
        """SELECT index, (SELECT body FROM leaves WHERE id = leaf) AS body
           FROM unnest($1::text[], $2::text[]) AS used (player_id, key)
           JOIN key_leaves USING (player_id, key) JOIN positions USING (leaf)
           WHERE index < $3 ORDER BY index""",
        [player for player, _ in uses],
        [key or "" for _, key in uses],
        size,
    )
    bodies = await complete_leaves(pool, {row["index"]: row["body"] for row in rows})
    tree, proofs = tree_in(pool, size), []
    for index, body in bodies.items():
        path = [step.hex() for step in await tree.inclusion_proof(index)]
        proofs.append(KeyLeafProof(_read_leaf(body), index, path))
    return proofs
