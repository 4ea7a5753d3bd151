"""The fairness monitors' evidence, as the database holds it."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import asdict

from flipledger.audit.fairness import Evidence, Reading
from flipledger.engine.games import installed_games
from flipledger.engine.monitors import Sample
from flipledger.events.database import Connection, Database

_SELECT = """SELECT *, EXISTS (SELECT FROM alarms a WHERE (a.game, a.monitor) = (m.game, m.name)
                                                   AND acknowledged_ms IS NULL)
             FROM monitors m"""


class MonitorReading(Reading, frozen=True):
    """An alarm is raised when `log_e_value` reaches the natural logarithm of `threshold`, if it
    still would however the draws of the open matches fell.

    `alarm` is the monitor's, whichever epoch raised it, and stays until it is acknowledged.
    """

    game: str
    name: str
    about: str
    weights: tuple[int, ...]
    alarm: bool


async def declare_monitors(db: Database) -> None:
    """Store the installed games' monitors, so that a node which lacks a game can still count."""
    await db.executemany(
        """INSERT INTO monitors VALUES ($1, $2, $3) ON CONFLICT (game, name) DO UPDATE
           SET evidence = CASE
               WHEN (monitors.evidence -> 'monitor') - 'about' = ($3::jsonb -> 'monitor') - 'about'
               THEN jsonb_set(monitors.evidence, '{monitor}', $3::jsonb -> 'monitor') ELSE $3 END
           WHERE monitors.evidence -> 'monitor' <> $3::jsonb -> 'monitor'""",
        [
            (game.id, name, Evidence.none_yet(monitor))
            for game in installed_games().values()
            for name, monitor in sorted(game.monitors().items())
        ],
    )


async def add(db: Connection, samples: Mapping[str, Sequence[Sample]]) -> None:
    for game, name, stored, suspicion, alarm in await db.fetch(
        f"{_SELECT} WHERE game = ANY($1) ORDER BY game, name FOR UPDATE", list(samples)
    ):
        evidence = msgspec.convert(stored, Evidence)
        # A sample that does not fit was drawn before the game's author changed the monitor.
        own = [each.outcomes for each in samples[game] if each.monitor == name]
        if fitting := list(filter(evidence.monitor.fits, own)):
            suspicion = evidence.add(fitting) or suspicion
            await store(db, game, evidence, None if alarm else suspicion)


async def readings(db: Database) -> list[MonitorReading]:
    found = []
    for game, name, stored, _, alarm in await db.fetch(f"{_SELECT} ORDER BY game, name"):
        evidence = msgspec.convert(stored, Evidence)
        about, weights = evidence.monitor.about, evidence.monitor.weights
        found += [
            MonitorReading(
                **asdict(reading), game=game, name=name, about=about, weights=weights, alarm=alarm
            )
            for reading in evidence.readings()
        ]
    return found


async def store(db: Connection, game: str, evidence: Evidence, suspicion: Reading | None) -> None:
    await db.execute(
        "UPDATE monitors SET evidence = $3, suspicion = $4 WHERE game = $1 AND name = $2",
        game,
        evidence.monitor.name,
        evidence,
        suspicion,
    )
