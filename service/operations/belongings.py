"""One player's copies, ledger, payments and draws: all for an export, or a page for staff.

Nothing here says that a copy is reserved, which would show the deck of a match in play.
"""

from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar

import msgspec

from flipledger.client.staff_documents import ExportedCopy, ExportedMove, ExportedPayment
from flipledger.events.database import Connection, Database
from flipledger.service.runtime import Id, Page, matching

T = TypeVar("T", ExportedCopy, ExportedMove, ExportedPayment)

ROWS_A_BATCH = 500

# In each, `at_ms`, `item` and `step` tell the rows apart, and make the cursor.
_ROWS: dict[type, str] = {
    ExportedCopy: """SELECT id, game, card, acquired_ms, acquired_ms AS at_ms, id AS item, step
                     FROM copies WHERE owner = $1""",
    # Whatever a player gave up they once received, so their own copies lead to every entry.
    ExportedMove: """SELECT *, from_player AS from, to_player AS to, copy AS item FROM ledger
                     WHERE copy IN (SELECT copy FROM ledger WHERE to_player = $1)
                       AND $1 IN (from_player, to_player)""",
    ExportedPayment: "SELECT *, game || '/' || currency AS item FROM payments WHERE player_id = $1",
}
_Cursor = Annotated[str, matching("[0-9]{1,15}~[!-}]+~[0-9]{1,9}")]


class BelongingsPage(Page[_Cursor], frozen=True, kw_only=True):
    game: Id | None = None


async def all_of(db: Connection, kind: type[T], player: str, order: str) -> AsyncIterator[list[T]]:
    async for rows in _in_batches(db, kind.__name__, f"{_ROWS[kind]} ORDER BY {order}", player):
        yield [msgspec.convert(dict(row), kind) for row in rows]


async def draws_of(db: Connection, player: str) -> AsyncIterator[list[str]]:
    query = "SELECT id FROM draws WHERE player_id = $1 ORDER BY id"
    async for rows in _in_batches(db, "draws", query, player):
        yield [row["id"] for row in rows]


async def _in_batches(
    db: Connection, cursor: str, query: str, player: str
) -> AsyncIterator[list[Any]]:
    """Each query needs its own name for the cursor, since a prepared FETCH keeps its columns."""
    # All the rows will be read. Planned for the first few, it might walk everybody's in order.
    await db.execute("SET LOCAL cursor_tuple_fraction = 1")
    await db.execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {query}", player)
    while rows := await db.fetch(f"FETCH {ROWS_A_BATCH} FROM {cursor}"):
        yield rows


async def page_of(
    db: Database, kind: type[T], player: str, page: BelongingsPage
) -> tuple[list[T], str | None]:
    """Newest first, with the cursor of the next page."""
    at_ms, item, step = (page.cursor or f"{2**62}~~0").split("~")
    rows = await db.fetch(
        f"""SELECT * FROM ({_ROWS[kind]}) AS theirs
            WHERE ($2::text IS NULL OR game = $2) AND (at_ms, item, step) < ($3, $4::text, $5)
            ORDER BY at_ms DESC, item DESC, step DESC LIMIT $6""",
        *(player, page.game, int(at_ms), item, int(step), page.limit + 1),
    )
    rows, cursor = page.cut(rows, lambda row: f"{row['at_ms']}~{row['item']}~{row['step']}")
    return [msgspec.convert(dict(row), kind) for row in rows], cursor
