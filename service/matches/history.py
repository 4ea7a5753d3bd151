"""Lists of matches, newest first. They show no card, so reading one starts no clock."""

from collections.abc import Sequence
from typing import Any

import msgspec

from flipledger.audit.receipts import Receipt
from flipledger.client.documents import MatchSummary, SeatSummary
from flipledger.events.archive import complete_notes
from flipledger.events.database import Database
from flipledger.events.records import Status
from flipledger.service.accounts import names_of, tag_of
from flipledger.service.matches.loader import seat_name
from flipledger.service.matches.views import result_document
from flipledger.service.runtime import NEWEST, Id, MatchCursor, Page

_SUMMARY = """SELECT id, game, rules_version, match_status(id) AS status, origin, options,
                     opened_ms, kinds, players,
                     (SELECT note FROM receipts r WHERE r.match_id = id AND r.status = 'settled')"""


class MatchList(msgspec.Struct):
    matches: list[MatchSummary]
    next_cursor: str | None


class HistoryPage(Page[MatchCursor], frozen=True, kw_only=True):
    game: Id | None = None


class AuditPage(Page[MatchCursor], frozen=True, kw_only=True):
    status: Status | None = None


async def all_matches(db: Database, query: AuditPage) -> MatchList:
    # The few unsettled matches are found from their own table, not by passing over all others.
    among = "matches"
    if query.status in ("playing", "auditing", "quarantined"):
        among = "matches JOIN unsettled ON match_id = id"
    rows = await db.fetch(
        f"""{_SUMMARY} FROM {among} WHERE id < $1 AND ($3::text IS NULL OR match_status(id) = $3)
            ORDER BY id DESC LIMIT $2""",
        query.cursor or NEWEST,
        query.limit + 1,
        query.status,
    )
    return await _page(db, rows, query, None)


async def history_of(db: Database, player: str, query: HistoryPage) -> MatchList:
    rows = await db.fetch(
        f"""{_SUMMARY} FROM matches WHERE id IN (
                SELECT match_id FROM seats
                WHERE player_id = $1 AND match_id < $2 AND ($4::text IS NULL OR seats.game = $4)
                ORDER BY match_id DESC LIMIT $3)
            ORDER BY id DESC""",
        player,
        query.cursor or NEWEST,
        query.limit + 1,
        query.game,
    )
    return await _page(db, rows, query, player)


async def _page(
    db: Database, rows: Sequence[Any], query: Page[str], viewer: str | None
) -> MatchList:
    page, next_cursor = query.cut(rows, lambda row: str(row["id"]))
    names = await names_of(db, [player for row in page for player in row["players"]])
    settled = {row["id"]: row["note"] for row in page if row["status"] == "settled"}
    notes = await complete_notes(db, settled)
    summaries = [_summary(row, notes.get(row["id"]), names, viewer) for row in page]
    return MatchList(summaries, next_cursor)


def _summary(row: Any, note: str | None, names: dict[str, str], viewer: str | None) -> MatchSummary:
    receipt = Receipt.read(note) if note else None
    players = row["players"]
    seats = [
        SeatSummary(
            player,
            seat_name(row["game"], kind, player, names),
            player and tag_of(player),
            kind,
            receipt.auto_played[seat] if receipt else None,
        )
        for seat, (player, kind) in enumerate(zip(players, row["kinds"], strict=True))
    ]
    return MatchSummary(
        id=row["id"],
        game=row["game"],
        rules_version=row["rules_version"],
        status=row["status"],
        origin=row["origin"],
        options=row["options"],
        opened_ms=row["opened_ms"],
        settled_ms=receipt.settled_ms if receipt else None,
        seat=players.index(viewer) if viewer else None,
        seats=seats,
        result=result_document(receipt.result, receipt) if receipt else None,
    )
