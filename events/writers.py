"""Waiting until the transactions that are now writing a table have ended.

A writer locks its table before it takes a snapshot or draws a number from a sequence, and keeps the
lock to its transaction's end. Watching those locks, unlike taking one that conflicts with them,
holds up no player.
"""

import asyncio

from flipledger.events.database import IDLE_IN_TRANSACTION_S, Pool, Unavailable

_POLL_S = 0.02
_WRITERS = """
SELECT coalesce(array_agg(virtualtransaction), '{}') FROM pg_locks
WHERE relation = $1::text::regclass AND mode = 'RowExclusiveLock' AND granted
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


async def await_writers(pool: Pool, table: str) -> None:
    writers = set(await pool.fetchval(_WRITERS, table))
    for _ in range(round(IDLE_IN_TRANSACTION_S / _POLL_S)):
        if not writers:
            return
        await asyncio.sleep(_POLL_S)
        writers.intersection_update(await pool.fetchval(_WRITERS, table))
    raise Unavailable(f"a transaction that writes {table} has not ended")
