"""A database of real matches, and what each has added to it once it has come to rest."""

import asyncio
import time

import asyncpg

from bench.processes import Failed
from bench.rig import Rig
from bench.rounds import Figures, load_node
from flipledger.events.canonical import MAX_INTEGER
from flipledger.service.lobby import drop_old_challenges

MATCHES = 2048
STANDSTILL_S = 60

DISTRIBUTABLE = {"match_archive", "leaf_archive"}
# These grow with the players, and not with their Friendly matches.
OF_PLAYERS = {
    *("players", "tokens", "player_keys", "key_leaves", "tickets", "draw_tickets", "careers"),
    *("ledger", "copies", "rating_counts", "board_counts"),
}
# Vacuum hands these tables' dead rows to later matches, so they are rewritten without them. Every
# other table and its indexes are measured just as play left them.
CHURNED = [
    *("records", "receipts", "leaves", "challenges", "waiting", "unsettled", "unsequenced"),
    *("observations", "tiles", "tickets", "careers", "rating_counts", "board_counts", "totals"),
    *("monitors", "log", "heartbeat", "archive_progress"),
]
_SIZES = """SELECT relname, pg_total_relation_size(oid) FROM pg_class
            WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"""
_BACKLOG = """SELECT log.size - done.size + (SELECT count(*) FROM unsequenced)
                     + (SELECT count(*) FROM unsettled) + (SELECT count(*) FROM observations)
              FROM log, archive_progress AS done"""


async def play_into(rig: Rig, database: str, **flags: object) -> Figures:
    """Fill an empty database with rated matches, and let the node archive them.

    `bytes_per_match` has every table. The local and the distributable bytes leave out the players'
    own rows, whose share falls with each match that they play.
    """
    each = max(1, round(MATCHES * rig.plan.scale / rig.plan.tables))
    async with rig.connection(database) as db:
        async with rig.node(database) as node:
            empty = dict(await db.fetch(_SIZES))
            await load_node(rig, "ws", node, each=each, warmup=0, rated=True, **flags)
            await await_rest(db)
        # As the node would a day later.
        await drop_old_challenges(db, lambda: MAX_INTEGER)
        await db.execute(f"VACUUM FULL {', '.join(CHURNED)}")
        matches = await db.fetchval("SELECT count(*) FROM receipts")
        added = {table: (size - empty[table]) / matches for table, size in await db.fetch(_SIZES)}
    largest_first = sorted(added, key=added.__getitem__, reverse=True)
    local = sum(added[table] for table in added.keys() - DISTRIBUTABLE - OF_PLAYERS)
    distributable = sum(added[table] for table in DISTRIBUTABLE)
    return {
        "matches": matches,
        "players": 2 * rig.plan.tables,
        "bytes_per_match": sum(added.values()),
        "local_bytes_per_match": local,
        "distributable_bytes_per_match": distributable,
        "by_table": {table: added[table] for table in largest_first if added[table]},
    }


async def await_rest(db: asyncpg.Connection) -> None:
    """Wait until a running node has settled, sequenced, counted and archived all that there is."""
    last, moved = None, time.monotonic()
    while backlog := await db.fetchval(_BACKLOG):
        if backlog != last:
            last, moved = backlog, time.monotonic()
        elif time.monotonic() - moved > STANDSTILL_S:
            raise Failed(f"the node has stopped with a backlog of {backlog}")
        await asyncio.sleep(0.2)
