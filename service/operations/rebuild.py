"""Recomputing the projections from history. It adds only its own leaf, and moves no card.

Each step is one statement, or holds the lock that writers of its table take, so play can go on.
"""

from flipledger.audit.leaves import OperatorLeaf
from flipledger.events import unsettled
from flipledger.events.database import Pool
from flipledger.service.careers import rebuild_careers
from flipledger.service.collection import rebuild_copies
from flipledger.service.log import add_leaf, rebuild_tiles
from flipledger.service.runtime import Clock


async def rebuild_projections(pool: Pool, clock: Clock) -> dict[str, int]:
    """How many rows of each table were wrong."""
    # In separate transactions, the leaf could be signed into a checkpoint over damaged tiles.
    async with pool.transaction() as db:
        wrong = {"tiles": await rebuild_tiles(db)}
        await add_leaf(db, OperatorLeaf(clock(), "rebuild", None))
    wrong["unsettled"] = await unsettled.rebuild(pool)
    async with pool.transaction() as db:
        wrong["copies"] = await rebuild_copies(db)
    return wrong | await rebuild_careers(pool)
