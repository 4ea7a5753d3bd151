"""An outbox of things for the service's totals and fairness monitors to count.

Each observation commits with its cause, so it is counted exactly once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from flipledger.audit.replay import Replay
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Result
from flipledger.engine.terms import opponent_of
from flipledger.events.database import Connection, Database
from flipledger.events.fragments import Fragment, execute_as_one, fragment
from flipledger.events.store import Header
from flipledger.service.runtime import log_errors

# The metric's label for each value of `Result.counts_as`.
RESULTS = {"wins": "win", "losses": "loss", "draws": "draw"}
VOID = "void"


class Count(NamedTuple):
    total: str
    labels: tuple[str, ...] = ()
    amount: int = 1


class Observation(msgspec.Struct, array_like=True):
    game: str
    counts: Sequence[Count] = ()
    samples: Sequence[Sample] = ()


read_observation = msgspec.json.Decoder(Observation).decode


def observing(*observations: Observation) -> Fragment:
    bodies = [msgspec.json.encode(observation).decode() for observation in observations]
    return fragment(
        "observed AS (INSERT INTO observations (body) SELECT unnest($1::text[]))", bodies
    )


async def observe(db: Database, *observations: Observation) -> None:
    await execute_as_one(db, observing(*observations))


async def take_observations(db: Connection, most: int) -> list[Observation]:
    rows = await db.fetch(
        """WITH taken AS (
               DELETE FROM observations
               WHERE id = ANY(ARRAY(SELECT id FROM observations ORDER BY id LIMIT $1))
               RETURNING *
           )
           SELECT body FROM taken ORDER BY id""",
        most,
    )
    return [read_observation(row["body"]) for row in rows]


def observation_of(
    header: Header, replay: Replay, result: Result | None, sampled: int | None
) -> Observation:
    """What to count for a match that settles, or that is voided if there is no `result`.

    Release 0.1.0 took the first `sampled` samples of a match that stayed open for a day. Those
    have been counted, or are in `held_samples`.
    """
    opponent = opponent_of(header.kinds)
    ending = result.reason if result else VOID
    counts = [Count("matches", (str(header.options.get("stakes")), opponent, ending))]
    if result:
        counts += _of_play(replay, result, opponent)
    return Observation(header.game, counts, samples_of(replay)[sampled:])


def samples_of(replay: Replay) -> list[Sample]:
    # A game's faulty monitor must not keep its matches from settling.
    with log_errors("sample"):
        if replay.records:
            return replay.runner.samples(
                [event for record in replay.records for event in record.events]
            )
    return []


def _of_play(replay: Replay, result: Result, opponent: str) -> Iterator[Count]:
    runner = replay.runner
    yield Count("cards_moved", (opponent,), len(result.transfers))
    for kind, decisions in runner.auto_plays.items():
        yield Count("auto_plays", (kind,), decisions)
    for seat in runner.players:
        yield Count("results", (opponent, str(seat), RESULTS[result.counts_as(seat)]))
        for name, amount in result.tallies[seat].items():
            if name in runner.rules.published_tallies:
                yield Count(name, (opponent,), amount)
