"""A copy of all the data that the service holds about one player."""

from collections.abc import AsyncIterator, Callable, Sequence

import msgspec
from msgspec.json import encode
from msgspec.structs import asdict, replace

from flipledger.client.competition_documents import Award
from flipledger.client.documents import Person, Report, Stats
from flipledger.client.shapes import GameEntry
from flipledger.client.staff_documents import ExportedCopy, ExportedMove, ExportedPayment
from flipledger.engine.terms import Json
from flipledger.events.canonical import MAX_INTEGER
from flipledger.events.database import Connection, Pool
from flipledger.service import accounts, competitions
from flipledger.service.careers import read_careers, stats_of
from flipledger.service.matches import HistoryPage, MatchList, history_of
from flipledger.service.operations.belongings import all_of, draws_of


class Export(msgspec.Struct):
    """`matches` is the newest 1,000; its cursor continues at `/v1/me/matches`.

    `campaigns` has your progress in each, as it is stored. `reports` are those that you made.
    """

    id: str
    name: str
    tag: str
    created_ms: int
    linked: bool
    keys: list[str]
    suspension: accounts.Suspension | None
    blocks: list[Person]
    reports: list[Report]
    stats: list[Stats]
    copies: list[ExportedCopy]
    ledger: list[ExportedMove]
    payments: list[ExportedPayment]
    draws: list[str]
    saved_entries: dict[str, GameEntry | None]
    campaigns: dict[str, Json]
    seasons: list[competitions.ExportedScore]
    tournaments: list[competitions.ExportedEntry]
    prizes: list[Award]
    matches: MatchList


async def export_player(
    pool: Pool, player: str, write: Callable[[bytes], None], *, for_staff: bool = False
) -> None:
    """Write the JSON of an Export, from one snapshot, a batch at a time."""
    async with pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        long_lists: dict[str, AsyncIterator[Sequence[object]]] = {
            "copies": all_of(db, ExportedCopy, player, "id"),
            "ledger": all_of(db, ExportedMove, player, "at_ms, copy, step"),
            "payments": all_of(db, ExportedPayment, player, "game, currency, step"),
            "draws": draws_of(db, player),
        }
        fields = asdict(await _without_long_lists(db, player, for_staff))
        for index, (name, value) in enumerate(fields.items()):
            write((b"," if index else b"{") + encode(name) + b":")
            if name in long_lists:
                await _write_list(long_lists[name], write)
            else:
                write(encode(value))
        write(b"}")


async def _write_list(
    batches: AsyncIterator[Sequence[object]], write: Callable[[bytes], None]
) -> None:
    write(b"[")
    comma = b""
    async for batch in batches:
        write(comma + encode(batch)[1:-1])
        comma = b","
    write(b"]")


async def _without_long_lists(db: Connection, player: str, for_staff: bool) -> Export:
    """Staff get no entry or campaign for a game with an open match, lest it show the deck."""
    ((name, created_ms, is_suspended, *terms),) = await db.fetch(
        """SELECT name, created_ms, suspended, suspended_reason, suspended_until_ms
           FROM players WHERE id = $1""",
        player,
    )
    careers = await read_careers(db, player)
    shown = {game: it for game, it in careers.items() if not (for_staff and it.open_match)}
    entries = await competitions.entries_of(db, player)
    awards = await competitions.awards_of(db, player, competitions.AwardsPage(limit=MAX_INTEGER))
    return Export(
        id=player,
        name=name,
        tag=accounts.tag_of(player),
        created_ms=created_ms,
        linked=await accounts.login_of(db, player) is not None,
        keys=await accounts.keys_of(db, player),
        suspension=accounts.Suspension(*terms) if is_suspended else None,
        blocks=(await accounts.blocked_by(db, player)).players,
        reports=await accounts.reports_by(db, player),
        stats=[await stats_of(db, player, game) for game in careers],
        copies=[],
        ledger=[],
        payments=[],
        draws=[],
        saved_entries={game: career.saved_entry for game, career in shown.items()},
        campaigns={game: career.progress for game, career in shown.items() if career.progress},
        seasons=await competitions.scores_of(db, player),
        tournaments=[it if it.game in shown else replace(it, entry=None) for it in entries],
        prizes=awards.prizes,
        matches=await history_of(db, player, HistoryPage(limit=1000)),
    )
