"""Samples of matches that stay open, so that a bad deal cannot hide by never being finished.

The monitors' counts are public and exact, so one sample more would give away an open match's
secrets. These are held until a monitor has those of many matches, or until their match ends.
"""

from collections import defaultdict

import msgspec

from flipledger.engine.monitors import Sample
from flipledger.engine.shop import DAY_MS
from flipledger.service.jobs import surviving
from flipledger.service.monitoring.observations import Observation, observe, samples_of
from flipledger.service.node import Node

OPEN_FOR_MS = DAY_MS
FEWEST_MATCHES = 100
A_ROUND = 1000


async def sample_lingering(node: Node) -> None:
    rows = await node.pool.fetch(
        """SELECT match_id FROM unsettled
           WHERE status IN ('playing', 'quarantined') AND since_ms <= $1 AND sampled IS NULL
           LIMIT $2""",
        node.clock() - OPEN_FOR_MS,
        A_ROUND,
    )
    for (match_id,) in rows:
        with surviving("sample_lingering"):
            await _hold(node, match_id)
    await _release(node)


async def _hold(node: Node, match_id: str) -> None:
    live = await node.matches.loader.load(match_id)
    samples = samples_of(live.replay)
    by_monitor: defaultdict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        by_monitor[sample.monitor].append(sample)
    async with node.transaction() as db:
        if await db.fetchval(
            """UPDATE unsettled SET sampled = $2 WHERE match_id = $1 AND sampled IS NULL
               RETURNING true""",
            match_id,
            len(samples),
        ):
            await db.executemany(
                "INSERT INTO held_samples VALUES ($1, $2, $3, $4)",
                [(live.header.game, name, match_id, own) for name, own in by_monitor.items()],
            )


async def _release(node: Node) -> None:
    async with node.transaction() as db:
        # Two nodes that each took a part of a batch would release too few.
        await db.execute("LOCK TABLE held_samples IN EXCLUSIVE MODE")
        rows = await db.fetch(
            """WITH open AS (SELECT h.* FROM held_samples h JOIN unsettled USING (match_id))
               DELETE FROM held_samples
               WHERE match_id NOT IN (SELECT match_id FROM open) OR (game, monitor) IN (
                   SELECT game, monitor FROM open GROUP BY 1, 2 HAVING count(*) >= $1)
               RETURNING game, samples""",
            FEWEST_MATCHES,
        )
        # One observation a game, which the census cannot split.
        released: defaultdict[str, list[Sample]] = defaultdict(list)
        for game, samples in rows:
            released[game] += msgspec.convert(samples, list[Sample])
        await observe(db, *(Observation(game, samples=own) for game, own in released.items()))
