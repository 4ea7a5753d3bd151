"""Raising and acknowledging fairness alarms.

Players choose which deals to finish, so the public counts are not a fair sample: guests who walk
away from every deal of one kind can skew them at will. A reading over its threshold is therefore
only a suspicion, until the draws of the open matches are allowed for.

An alarm is public, so it must not depend on how those draws fell: somebody who brought a monitor
to the edge of its threshold could read another player's draw from it. A suspicion is an alarm if
it holds however they fell. What the real draws show goes only to the node's own log.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
import structlog

from flipledger.audit.fairness import Evidence, Reading
from flipledger.audit.leaves import OperatorLeaf
from flipledger.engine.games import installed_games
from flipledger.engine.monitors import Sample
from flipledger.events.database import Database, Pool
from flipledger.service.log import add_leaf
from flipledger.service.matches import Loader
from flipledger.service.monitoring import monitors
from flipledger.service.monitoring.aggregation import count_observations
from flipledger.service.observations import read_observation, samples_of
from flipledger.service.runtime import Clock, Problem, log_errors
from flipledger.service.webhooks import FairnessAlarm, enqueue_webhook

log = structlog.get_logger()

# Anybody can cause a suspicion, so checking them may take at most this share of a node's time.
SHARE_OF_TIME = 0.05
HIDDEN_BIAS_PERIOD_S = 600
# A monitor's outcomes, by its name.
Outcomes = defaultdict[str, list[tuple[int, ...]]]


class Snapshot(NamedTuple):
    """A game's monitors at one moment, with the uncounted samples of ended and of open matches."""

    evidence: list[Evidence]
    suspicions: dict[str, Reading]
    ended: Outcomes
    secret: Outcomes


class Alarm(msgspec.Struct):
    """`reading` is the one that raised it."""

    game: str
    monitor: str
    reading: Reading
    raised_ms: int
    acknowledged_ms: int | None


@dataclass(eq=False)
class Alarms:
    _pool: Pool
    _clock: Clock
    _loader: Loader

    async def look_into_suspicions(self) -> None:
        began = time.monotonic()
        for (game,) in await self._pool.fetch(
            "SELECT DISTINCT game FROM monitors WHERE suspicion IS NOT NULL"
        ):
            snapshot = await self._snapshot(game)
            for evidence in snapshot.evidence:
                name = evidence.monitor.name
                if reading := snapshot.suspicions.get(name):
                    holds = evidence.holds(
                        reading, snapshot.ended[name], len(snapshot.secret[name])
                    )
                    await self._conclude(
                        Alarm(game, name, reading, self._clock(), None), holds=holds
                    )
        await asyncio.sleep((time.monotonic() - began) / SHARE_OF_TIME)

    async def watch_for_hidden_bias(self) -> None:
        """This sleeps first, because a node that has just started is busy with reconnections."""
        took_s = 0.0
        while True:
            await asyncio.sleep(max(HIDDEN_BIAS_PERIOD_S, took_s / SHARE_OF_TIME))
            began = time.monotonic()
            for game in installed_games():
                with log_errors("hidden_bias"):
                    await self.log_hidden_bias(game)
            took_s = time.monotonic() - began

    async def log_hidden_bias(self, game: str) -> None:
        """Count the open matches too, so that a biased deal cannot hide by never being finished."""
        snapshot = await self._snapshot(game)
        for evidence in snapshot.evidence:
            name, (overall, recent) = evidence.monitor.name, evidence.readings()
            # Matches abandoned in earlier epochs would skew the current one, so it is tested only
            # if it is already over its threshold.
            readings = [overall, recent] if recent.is_alarming else [overall]
            if any(
                evidence.holds(it, snapshot.ended[name] + snapshot.secret[name]) for it in readings
            ):
                log.error("fairness_bias", game=game, monitor=name)

    async def acknowledge(self, game: str, name: str) -> Alarm:
        """Close a monitor's alarm and start it afresh, or its old counts would raise the next."""
        await count_observations(self._pool)
        async with self._pool.transaction() as db:
            query = "SELECT evidence FROM monitors WHERE game = $1 AND name = $2 FOR UPDATE"
            stored, now_ms = await db.fetchval(query, game, name), self._clock()
            row = await db.fetchrow(
                """UPDATE alarms SET acknowledged_ms = $3
                   WHERE game = $1 AND monitor = $2 AND acknowledged_ms IS NULL RETURNING *""",
                game,
                name,
                now_ms,
            )
            if row is None:
                raise Problem(409, "no_alarm", f"the monitor {name} of {game} has no open alarm")
            old = msgspec.convert(stored, Evidence)
            await monitors.store(db, game, Evidence.none_yet(old.monitor, old.epoch + 1), None)
            await add_leaf(db, OperatorLeaf(now_ms, "acknowledge_alarm", f"{game}/{name}"))
        return msgspec.convert(dict(row), Alarm)

    async def _snapshot(self, game: str) -> Snapshot:
        async with self._pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
            rows = await db.fetch(
                "SELECT name, evidence, suspicion FROM monitors WHERE game = $1", game
            )
            bodies = await db.fetch("SELECT body FROM observations")
            held = await db.fetch("SELECT samples FROM held_samples WHERE game = $1", game)
            still_open = await db.fetch(
                "SELECT id, sampled FROM unsettled JOIN matches ON id = match_id WHERE game = $1",
                game,
            )
        observed = [read_observation(body) for (body,) in bodies]
        secret = [each for (samples,) in held for each in msgspec.convert(samples, list[Sample])]
        for match_id, sampled in still_open:
            secret += samples_of((await self._loader.load(match_id)).replay)[sampled:]
        return Snapshot(
            [msgspec.convert(evidence, Evidence) for _, evidence, _ in rows],
            {name: msgspec.convert(suspicion, Reading) for name, _, suspicion in rows if suspicion},
            _by_monitor(
                sample for each in observed if each.game == game for sample in each.samples
            ),
            _by_monitor(secret),
        )

    async def _conclude(self, alarm: Alarm, *, holds: bool) -> None:
        async with self._pool.transaction() as db:
            # Clear only the suspicion that was checked. If an acknowledgement has cleared it
            # meanwhile, no row matches and no alarm is raised.
            was_suspect = await db.fetchval(
                """UPDATE monitors SET suspicion = nullif(suspicion, $3)
                   WHERE game = $1 AND name = $2 AND suspicion IS NOT NULL RETURNING true""",
                alarm.game,
                alarm.monitor,
                alarm.reading,
            )
            if not (was_suspect and holds):
                return
            is_new = await db.fetchval(
                """INSERT INTO alarms (game, monitor, reading, raised_ms) VALUES ($1, $2, $3, $4)
                   ON CONFLICT DO NOTHING RETURNING true""",
                alarm.game,
                alarm.monitor,
                alarm.reading,
                alarm.raised_ms,
            )
            if not is_new:
                return
            await enqueue_webhook(
                db, alarm.raised_ms, FairnessAlarm(alarm.game, alarm.monitor, alarm.reading)
            )
        log.error("fairness_alarm", game=alarm.game, monitor=alarm.monitor)


async def latest_alarms(db: Database, limit: int) -> list[Alarm]:
    rows = await db.fetch("SELECT * FROM alarms ORDER BY id DESC LIMIT $1", limit)
    return [msgspec.convert(dict(row), Alarm) for row in rows]


def _by_monitor(samples: Iterable[Sample]) -> Outcomes:
    outcomes: Outcomes = defaultdict(list)
    for sample in samples:
        outcomes[sample.monitor].append(sample.outcomes)
    return outcomes
