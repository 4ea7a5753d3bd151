"""Adds observations to the totals and the monitors, on one node at a time.

A settlement only inserts an observation, so it never waits for the lock on a counter's row. A
scrape reads a few small tables, however many matches there have been.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence

import msgspec

from flipledger.engine.monitors import Sample
from flipledger.events.database import Connection, Database, Pool
from flipledger.service.monitoring import monitors
from flipledger.service.observations import Observation, take_observations
from flipledger.service.runtime import log_errors

BATCH = 1000

_LOCK = 0x63656E73  # An arbitrary key for the advisory lock.

Totals = dict[str, dict[tuple[str, ...], int]]


async def count_observations(pool: Pool) -> None:
    while await _count_a_batch(pool) == BATCH:
        pass


async def count_if_quick(pool: Pool) -> None:
    """Bring the totals up to date for a reader, but give up rather than delay or fail the read."""
    with log_errors("census"):
        async with asyncio.timeout(1):
            await _count_a_batch(pool)


async def _count_a_batch(pool: Pool) -> int:
    if not await pool.fetchval("SELECT true FROM observations LIMIT 1"):
        return 0
    async with pool.transaction() as db:
        await db.execute("SELECT pg_advisory_xact_lock($1)", _LOCK)
        taken = await take_observations(db, BATCH)
        observations = taken + await _release_held_samples(db)
        await _add_to_totals(db, observations)
        samples: defaultdict[str, list[Sample]] = defaultdict(list)
        for observation in observations:
            samples[observation.game] += observation.samples
        await monitors.add(db, samples)
    return len(taken)


async def _release_held_samples(db: Connection) -> list[Observation]:
    """Release 0.1.0 set aside samples of long-open matches. They count when their match ends."""
    rows = await db.fetch(
        """DELETE FROM held_samples held
           WHERE NOT EXISTS (SELECT FROM unsettled WHERE match_id = held.match_id)
           RETURNING game, samples"""
    )
    return [Observation(game, samples=msgspec.convert(held, list[Sample])) for game, held in rows]


async def read_totals(db: Database) -> Totals:
    totals: Totals = defaultdict(dict)
    for name, labels, total in await db.fetch("SELECT * FROM totals ORDER BY name, labels"):
        totals[name][tuple(labels)] = total
    return totals


async def _add_to_totals(db: Connection, observations: Sequence[Observation]) -> None:
    sums: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for observation in observations:
        for count in observation.counts:
            sums[count.total, (observation.game, *count.labels)] += count.amount
    await db.executemany(
        """INSERT INTO totals VALUES ($1, $2, $3)
           ON CONFLICT (name, labels) DO UPDATE SET total = totals.total + excluded.total""",
        [(*key, amount) for key, amount in sums.items()],
    )
