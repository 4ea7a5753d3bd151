"""The time that a join of the queue takes, with nobody else waiting and with thousands."""

import statistics
import time

import aiohttp

from bench.players import Player, make_players
from bench.processes import Failed
from bench.rig import Rig
from bench.rounds import Figures

WAITING = 2000
JOINS = 25
# The others wait for trio.
QUEUES = {"same_queue": "trio", "other_game": "battler"}
# Copies of the one real join. Their ratings are too far apart for any to be paired, and they count
# as present for an hour.
_OTHERS = """
INSERT INTO waiting
SELECT copy.* FROM waiting, unnest($1::text[]) WITH ORDINALITY AS it (id, number),
     jsonb_populate_record(waiting, jsonb_build_object(
         'player_id', id, 'rating', 100000 * number, 'seen_ms', seen_ms + 3600000)) AS copy
"""


async def measure(rig: Rig) -> Figures:
    waiting = max(1, round(WAITING * rig.plan.scale))
    figures: Figures = {"waiting": waiting, "alone": [], "crowded": []}
    async with (
        rig.database() as database,
        rig.node(database) as node,
        rig.connection(database) as db,
        aiohttp.ClientSession(node.url) as http,
    ):
        others = await make_players(db, "trio", waiting)
        player = await Player(http).signed_up()
        await _time_joins(player)
        for _ in range(rig.plan.rounds):
            await db.execute("VACUUM ANALYZE waiting")
            figures["alone"].append(await _time_joins(player))
            await player.ask("/v1/queue", {"game": "trio"})
            await db.execute(_OTHERS, others)
            await player.send("/v1/queue/trio", method="DELETE")
            await db.execute("ANALYZE waiting")
            figures["crowded"].append(await _time_joins(player))
            if (left := len(await db.fetch("DELETE FROM waiting RETURNING game"))) != waiting:
                raise Failed(f"{left} players were still waiting, not {waiting}")
    return figures


async def _time_joins(player: Player) -> Figures:
    """The median in each queue, in ms."""
    took_ms: dict[str, list[float]] = {queue: [] for queue in QUEUES}
    for _ in range(JOINS):
        for queue, game in QUEUES.items():
            began = time.perf_counter()
            await player.ask("/v1/queue", {"game": game})
            took_ms[queue].append(1000 * (time.perf_counter() - began))
            await player.send(f"/v1/queue/{game}", method="DELETE")
    return {queue: statistics.median(samples) for queue, samples in took_ms.items()}
