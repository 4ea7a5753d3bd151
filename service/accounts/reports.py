"""Players' reports of one another. They hold no free text, since a child may write or read it."""

from typing import Any, Literal

import msgspec

from flipledger.client.documents import Report
from flipledger.engine.shop import DAY_MS
from flipledger.engine.terms import Data, Rejected
from flipledger.events.database import Database, Pool
from flipledger.service.accounts.players import lock_player, require_player
from flipledger.service.accounts.tags import tag_of
from flipledger.service.runtime import Id, Problem, new_id
from flipledger.service.webhooks import PlayerReported, enqueue_webhook

REPORTS_A_DAY = 20


class NewReport(Data, frozen=True):
    """`match_id` is a match that you both played, if the report is about one."""

    player_id: Id
    reason: Literal["name", "cheating", "stalling", "pestering"]
    match_id: Id | None = None


async def make_report(
    pool: Pool, reporter: str, new: NewReport, now_ms: int
) -> tuple[Report, bool]:
    """The report, and whether it is new: the same one within a day is not."""
    if new.player_id == reporter:
        raise Rejected("own_account", "you cannot report yourself")
    async with pool.transaction() as db:
        await require_player(db, new.player_id)
        # Both, so that an erasure of either comes first or deletes this report.
        for player in sorted([reporter, new.player_id]):
            await lock_player(db, player)
        both = "SELECT players @> $2 FROM matches WHERE id = $1"
        if new.match_id and not await db.fetchval(both, new.match_id, [reporter, new.player_id]):
            raise Problem(403, "not_your_match", "the two of you did not play that match")
        recent = await _select(db, "reporter_id = $1 AND at_ms > $2", reporter, now_ms - DAY_MS)
        for each in recent:
            if (each.player_id, each.reason, each.match_id) == msgspec.structs.astuple(new):
                return each, False
        if len(recent) >= REPORTS_A_DAY:
            raise Problem(409, "too_many_reports", f"you may make {REPORTS_A_DAY} reports a day")
        row = await db.fetchrow(
            """INSERT INTO reports (id, reporter_id, player_id, reason, match_id, at_ms, name)
               SELECT $1, $2, id, $4, $5, $6, name FROM players WHERE id = $3 RETURNING *""",
            *(new_id("r", now_ms), reporter, *msgspec.structs.astuple(new), now_ms),
        )
        made = _report(row)
        news = PlayerReported(made.id, new.player_id, new.reason, new.match_id)
        await enqueue_webhook(db, now_ms, news)
    return made, True


async def reports_by(db: Database, reporter: str) -> list[Report]:
    return await _select(db, "reporter_id = $1 ORDER BY at_ms", reporter)


async def _select(db: Database, condition: str, *values: object) -> list[Report]:
    return list(map(_report, await db.fetch(f"SELECT * FROM reports WHERE {condition}", *values)))


def _report(row: Any) -> Report:
    return msgspec.convert({**row, "tag": tag_of(row["player_id"])}, Report)
