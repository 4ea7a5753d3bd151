"""Moving a test's history into the archive now, and cutting the archive off."""

from contextlib import asynccontextmanager

from flipledger.audit.leaves import OperatorLeaf
from flipledger.audit.tlog.tiles import WIDTH
from flipledger.events.archive import archive_due
from flipledger.events.canonical import MAX_INTEGER
from flipledger.service.log import add_leaves
from tests.support.client import eventually

ARCHIVE_TABLES = "match_archive", "leaf_archive"


async def fill_a_tile(api):
    """Add so many leaves that all before them are in full tiles, and give each its position."""
    async with api.node.pool.transaction() as db:
        await add_leaves(db, [OperatorLeaf(api.node.clock(), "rebuild", None)] * WIDTH)
    await api.node.sequencer.catch_up()


async def archive_all(api):
    async def is_done():
        await archive_due(api.node.pool, MAX_INTEGER)
        return not (await api.get("/v1/status"))["unarchived_leaves"]["count"]

    await fill_a_tile(api)
    await eventually(is_done)


@asynccontextmanager
async def archive_silent(service):
    """Whatever touches the archive waits, as it would for a worker of Citus that has hung."""
    async with service.db.acquire() as db, db.transaction():
        await db.execute(f"LOCK TABLE {', '.join(ARCHIVE_TABLES)}")
        yield
