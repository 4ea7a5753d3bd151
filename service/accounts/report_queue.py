"""Players' reports as support works through them."""

from collections import Counter
from typing import Annotated, Literal

import msgspec

from flipledger.client.staff_documents import (
    QueuedReport,
    ReportedPlayer,
    ReportOutcome,
    Reports,
    StaffMember,
)
from flipledger.engine.terms import Rejected, as_json
from flipledger.events.database import Connection, Database
from flipledger.service.accounts.players import require_player
from flipledger.service.accounts.tags import tag_of
from flipledger.service.runtime import NEWEST, Id, Page, id_pattern, matching, not_found
from flipledger.service.trail import Explained

ReportCursor = Annotated[str, matching(id_pattern("r"))]
ReportedPage = Page[ReportCursor]
_WITH_STATUS = {None: "true", "open": "outcome IS NULL", "closed": "outcome IS NOT NULL"}


class ReportsPage(Page[ReportCursor], frozen=True, kw_only=True):
    status: Literal["open", "closed"] | None = None
    player_id: Id | None = None


class ReportedPlayers(msgspec.Struct):
    players: list[ReportedPlayer]
    next_cursor: str | None


class Closing(Explained, frozen=True, kw_only=True):
    """Give either `reports`, or the `player_id` whose open reports are all to be closed."""

    outcome: ReportOutcome
    reports: Annotated[list[Id], msgspec.Meta(min_length=1, max_length=200)] | None = None
    player_id: Id | None = None


async def list_reports(db: Database, page: ReportsPage) -> Reports:
    is_queue = page.status == "open"
    about = "$3::text IS NULL" if page.player_id is None else "player_id = $3"
    rows = await db.fetch(
        f"""SELECT * FROM reports
            WHERE {_WITH_STATUS[page.status]} AND {about}
              AND {"id > $1 ORDER BY id" if is_queue else "id < $1 ORDER BY id DESC"} LIMIT $2""",
        page.cursor or ("" if is_queue else NEWEST),
        page.limit + 1,
        page.player_id,
    )
    found = [msgspec.convert({**it, "tag": tag_of(it["player_id"])}, QueuedReport) for it in rows]
    return Reports(*page.cut(found, lambda report: report.id))


async def reported_players(db: Database, page: ReportedPage) -> ReportedPlayers:
    rows = await db.fetch(
        """SELECT players.id, players.name, suspended, count(DISTINCT reporter_id),
                  array_agg(reason), min(at_ms), min(reports.id) AS oldest
           FROM reports JOIN players ON players.id = player_id WHERE outcome IS NULL
           GROUP BY players.id HAVING min(reports.id) > $1 ORDER BY oldest LIMIT $2""",
        page.cursor or "",
        page.limit + 1,
    )
    rows, cursor = page.cut(rows, lambda row: str(row["oldest"]))
    players = [
        ReportedPlayer(
            player, name, tag_of(player), suspended, len(reasons), reporters, Counter(reasons), at
        )
        for player, name, suspended, reporters, reasons, at, _ in rows
    ]
    return ReportedPlayers(players, cursor)


async def close_reports(
    db: Connection, closing: Closing, by: StaffMember, now_ms: int
) -> dict[str, str]:
    """Returns each report that was still open, with the player whom it is about."""
    if (closing.reports is None) == (closing.player_id is None):
        raise Rejected("invalid_body", "body: give either `reports` or `player_id`")
    if closing.player_id is not None:
        await require_player(db, closing.player_id)
    rows = await db.fetch(
        """SELECT id, player_id, outcome FROM reports WHERE id = ANY($1::text[]) OR player_id = $2
           ORDER BY id FOR UPDATE""",
        closing.reports,
        closing.player_id,
    )
    if missing := set(closing.reports or ()) - {row["id"] for row in rows}:
        raise not_found("report", min(missing))
    closed = {report: player for report, player, outcome in rows if outcome is None}
    await db.execute(
        """UPDATE reports SET (outcome, closed_ms, closed_by) = ($2, $3, $4)
           WHERE id = ANY($1::text[])""",
        *(list(closed), closing.outcome, now_ms, as_json(by)),
    )
    return closed
