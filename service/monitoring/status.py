"""How the whole service stands at this moment, from tables that stay small."""

from typing import Literal, get_args

import msgspec

from flipledger.engine.games import installed_games
from flipledger.events.database import Pool
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.lobby import is_keeps_paused
from flipledger.service.log import WAITING_LEAVES, WitnessStatus, witness_statuses
from flipledger.service.monitoring.competitions import CompetitionStatus, competition_status
from flipledger.service.monitoring.ledger_check import Stock, last_ledger_check

Unsettled = Literal["playing", "auditing", "quarantined"]


class Backlog(msgspec.Struct, frozen=True):
    count: int = 0
    oldest_age_ms: int = 0


class ServiceStatus(msgspec.Struct, kw_only=True):
    """`queues` and `copies` are by game. A finished match's age counts from its last move."""

    now_ms: int
    keeps_paused: bool
    queues: dict[str, Backlog]
    unsettled: dict[Unsettled, Backlog]
    log_size: int
    checkpoint_age_ms: int | None
    unsequenced_leaves: int
    witnesses: list[WitnessStatus]
    unarchived_leaves: Backlog
    census_backlog: int
    oldest_undelivered_age_ms: int
    copies: dict[str, Stock]
    copies_checked_ms: int | None
    competitions: CompetitionStatus


async def service_status(pool: Pool, now_ms: int) -> ServiceStatus:
    async with pool.transaction("READ ONLY") as db:
        queued = await db.fetch(
            """SELECT game, count(*), min(since_ms) FROM waiting
               WHERE challenge_id IS NULL AND seen_ms > $1 GROUP BY game""",
            now_ms - PRESENT_FOR_MS,
        )
        unsettled = await db.fetch(
            "SELECT status, count(*), min(since_ms) FROM unsettled GROUP BY status"
        )
        (size, checkpoint_ms, unsequenced, uncounted, undelivered_ms), *_ = await db.fetch(
            f"""SELECT size, (SELECT at_ms FROM checkpoints ORDER BY size DESC LIMIT 1),
                      (SELECT count(*) FROM ({WAITING_LEAVES}) AS waiting),
                      (SELECT count(*) FROM observations),
                      (SELECT at_ms FROM deliveries ORDER BY number LIMIT 1)
               FROM log"""
        )
        (unarchived, unarchived_ms), *_ = await db.fetch(
            """SELECT log.size - done.size,
                      (SELECT at_ms FROM checkpoints WHERE size > done.size ORDER BY size LIMIT 1)
               FROM log, archive_progress AS done"""
        )
        stocks, checked_ms = await last_ledger_check(db)
        witnesses = await witness_statuses(db, now_ms)
        keeps_paused = await is_keeps_paused(db)
        competitions = await competition_status(db, now_ms)

    def age_ms(since_ms: int) -> int:
        return max(0, now_ms - since_ms)

    return ServiceStatus(
        now_ms=now_ms,
        keeps_paused=keeps_paused,
        queues=dict.fromkeys(installed_games(), Backlog())
        | {game: Backlog(count, age_ms(since_ms)) for game, count, since_ms in queued},
        unsettled=dict.fromkeys(get_args(Unsettled), Backlog())
        | {status: Backlog(count, age_ms(since_ms)) for status, count, since_ms in unsettled},
        log_size=size,
        checkpoint_age_ms=None if checkpoint_ms is None else age_ms(checkpoint_ms),
        unsequenced_leaves=unsequenced,
        witnesses=witnesses,
        unarchived_leaves=Backlog(unarchived, age_ms(unarchived_ms or now_ms)),
        census_backlog=uncounted,
        oldest_undelivered_age_ms=age_ms(undelivered_ms or now_ms),
        copies=dict.fromkeys(installed_games(), Stock()) | stocks,
        copies_checked_ms=checked_ms,
        competitions=competitions,
    )
