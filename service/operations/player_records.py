"""What staff see of one player, who may have been erased."""

from typing import Any

from msgspec.structs import asdict, astuple

from flipledger.client import staff_documents as documents
from flipledger.client.staff_documents import ExplainedMove, ExportedMove, StaffMember
from flipledger.engine.games import installed_games
from flipledger.events.database import Database, Pool
from flipledger.service import accounts
from flipledger.service.careers import read_careers, stats_of
from flipledger.service.collection import balances_of
from flipledger.service.matches import HistoryPage, history_of
from flipledger.service.operations.belongings import BelongingsPage, page_of
from flipledger.service.runtime import not_found

# For each action of the trail, the `cause` that its rows have in the ledger.
_CAUSES = {"grant_cards": "operator", "revoke_cards": "revocation"}


async def record_of(
    pool: Pool, reader: StaffMember, player: str, now_ms: int
) -> documents.PlayerRecord:
    first, about = BelongingsPage(), accounts.ReportsPage(player_id=player)
    async with pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        row = await _row_of(db, player)
        terms = documents.SuspensionTerms(row["suspended_reason"], row["suspended_until_ms"])
        linked = await accounts.login_of(db, player) is not None
        return documents.PlayerRecord(
            **asdict(accounts.found_player(row)),
            suspension=terms if row["suspended"] else None,
            linked=linked,
            has_recovery_code=not linked and bool(await accounts.keys_of(db, player)),
            way_back_until_ms=await accounts.way_back_until(db, player, now_ms),
            games=await _games_of(db, player),
            copies=await copies_of(db, player, first),
            ledger=await ledger_of(db, reader, player, first),
            payments=await payments_of(db, player, first),
            matches=await matches_of(db, player, HistoryPage()),
            reports=None if reader.role == "backend" else await accounts.list_reports(db, about),
        )


async def copies_of(db: Database, player: str, page: BelongingsPage) -> documents.PlayerCopies:
    await _row_of(db, player)
    return documents.PlayerCopies(*await page_of(db, documents.ExportedCopy, player, page))


async def payments_of(db: Database, player: str, page: BelongingsPage) -> documents.PlayerPayments:
    await _row_of(db, player)
    return documents.PlayerPayments(*await page_of(db, documents.ExportedPayment, player, page))


async def matches_of(db: Database, player: str, page: HistoryPage) -> documents.PlayerMatches:
    await _row_of(db, player)
    history = await history_of(db, player, page)
    return documents.PlayerMatches(history.matches, history.next_cursor)


async def ledger_of(
    db: Database, reader: StaffMember, player: str, page: BelongingsPage
) -> documents.PlayerLedger:
    await _row_of(db, player)
    moves, cursor = await page_of(db, ExportedMove, player, page)
    # A later revocation may name a copy that is gone already, so the earliest entry is used.
    entries = await db.fetch(
        """SELECT DISTINCT ON (copy, action) copy, action, staff_id, staff_name, role, reason,
                  details ->> 'reference'
           FROM trail, jsonb_array_elements_text(details -> 'copies') AS copy
           WHERE players @> ARRAY[$1::text] AND finished AND copy = ANY($2::text[])
           ORDER BY copy, action, number""",
        player,
        [move.copy for move in moves],
    )
    explained: dict[tuple[str, str | None], tuple[StaffMember, str | None, str | None]] = {}
    for copy, action, *staff, reason, reference in entries:
        by = StaffMember(*staff)
        # As in the trail, a backend reads only its own reasons.
        may_read = reader.role != "backend" or reader.id == by.id
        explained[copy, _CAUSES.get(action)] = (
            (by, reason, reference) if may_read else (by, None, None)
        )
    return documents.PlayerLedger(
        [ExplainedMove(*astuple(it), *explained.get((it.copy, it.cause), ())) for it in moves],
        cursor,
    )


async def _games_of(db: Database, player: str) -> dict[str, documents.PlayerInGame]:
    query = "SELECT game, count(*) FROM copies WHERE owner = $1 GROUP BY game"
    counts = {row["game"]: row["count"] for row in await db.fetch(query, player)}
    return {
        name: documents.PlayerInGame(
            await stats_of(db, player, name),
            await balances_of(db, name, player, game.current.shop.currencies),
            counts.get(name, 0),
            career.open_match,
        )
        for name, career in (await read_careers(db, player)).items()
        if (game := installed_games().get(name))
    }


async def _row_of(db: Database, player: str) -> Any:
    if not (row := await db.fetchrow("SELECT * FROM players WHERE id = $1", player)):
        raise not_found("player", player)
    return row
