"""The history of a copy. It never says that one is reserved, which would show a deck in play."""

from collections.abc import Awaitable, Callable
from typing import Annotated

import msgspec

from flipledger.client.documents import Step
from flipledger.engine.terms import Json
from flipledger.events.database import Database
from flipledger.service.runtime import Page, not_found


class HeldCopy(msgspec.Struct):
    """`owner` is null if the house has it."""

    id: str
    game: str
    card: str
    owner: str | None


class CopyHistory(HeldCopy):
    history: list[Step]
    next_cursor: str | None


class StepsPage(msgspec.Struct):
    cursor: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] = 0
    limit: Annotated[int, msgspec.Meta(ge=1, le=100)] = 20


async def read_copy(
    db: Database,
    copy_id: str,
    page: StepsPage,
    events_of: Callable[[str, int], Awaitable[list[Json]]],
) -> CopyHistory:
    """`events_of` gives the events by which a copy was won, given the match and the flip."""
    copy = await db.fetchrow("SELECT id, game, card, owner FROM copies WHERE id = $1", copy_id)
    if copy is None:
        raise not_found("copy", copy_id)
    rows = await db.fetch(
        """SELECT *, from_player AS from, to_player AS to FROM ledger
           WHERE copy = $1 AND step > $2 ORDER BY step LIMIT $3""",
        copy_id,
        page.cursor,
        page.limit + 1,
    )
    rows, cursor = Page[str](limit=page.limit).cut(rows, lambda row: str(row["step"]))
    steps = []
    for row in rows:
        events = await events_of(row["match_id"], row["flip"]) if row["match_id"] else []
        steps.append(msgspec.convert({**row, "events": events}, Step))
    return CopyHistory(**dict(copy), history=steps, next_cursor=cursor)
