"""The trail: who among staff did what, and why. Unlike the transparency log, it is private."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

import msgspec

from flipledger.client.staff_documents import StaffMember, TrailEntry
from flipledger.engine.terms import Data, Json, Rejected
from flipledger.events.database import Connection, Database, Pool
from flipledger.service.runtime import Clock, Id, Page, Problem, matching
from flipledger.service.text import Line

# A longer value, such as a card set, is left out of an entry's details.
MAX_VALUE_BYTES = 8192


class Explained(Data, frozen=True, kw_only=True):
    reason: Annotated[Line, msgspec.Meta(description="Why, for the staff's trail.")] | None = None


class TrailPage(Page[Annotated[str, matching("[0-9]{1,18}")]], frozen=True, kw_only=True):
    player_id: Id | None = None
    staff_id: Id | None = None


class TrailEntries(msgspec.Struct):
    entries: list[TrailEntry]
    next_cursor: str | None


@dataclass
class Action:
    """An entry in the making. `details` begin as the request's fields, and a handler may add some.

    The entry is about the players in `player_id` and `players`.
    """

    by: StaffMember
    name: str
    details: Json
    is_repeat: bool = False

    def columns(self) -> tuple[list[str], str | None, Json]:
        details = {
            name: value
            for name, value in self.details.items()
            if value is not None and len(msgspec.json.encode(value)) <= MAX_VALUE_BYTES
        }
        players = [*filter(None, [details.pop("player_id", None)]), *details.pop("players", ())]
        return players, details.pop("reason", None), details


@dataclass(eq=False)
class Trail:
    _pool: Pool
    _clock: Clock

    @asynccontextmanager
    async def recording(
        self, action: Action, transaction: Connection | None
    ) -> AsyncIterator[None]:
        """The entry is written first, so that no crash can leave an action without one.

        It is withdrawn if the action is refused, or only repeats an earlier one.
        """
        db, by = transaction or self._pool, action.by
        number = await db.fetchval(
            """INSERT INTO trail (at_ms, staff_id, staff_name, role, action, players, reason,
                                  details)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING number""",
            *(self._clock(), by.id, by.name, by.role, action.name, *action.columns()),
        )
        try:
            yield
        except (Problem, Rejected) as error:
            is_refusal = isinstance(error, Rejected) or error.document.status < 500
            if is_refusal and not transaction:
                await db.execute("DELETE FROM trail WHERE number = $1", number)
            raise
        if action.is_repeat:
            await db.execute("DELETE FROM trail WHERE number = $1", number)
        else:
            await db.execute(
                """UPDATE trail SET (players, reason, details, finished) = ($2, $3, $4, true)
                   WHERE number = $1""",
                number,
                *action.columns(),
            )

    async def read(self, reader: StaffMember, page: TrailPage) -> TrailEntries:
        """All staff see who did what. Fewer see reasons and details, which may be personal."""
        rows = await self._pool.fetch(
            """SELECT * FROM trail
               WHERE number < $1 AND ($2::text IS NULL OR players @> ARRAY[$2::text])
                 AND ($3::text IS NULL OR staff_id = $3)
               ORDER BY number DESC LIMIT $4""",
            *(int(page.cursor or 2**63 - 1), page.player_id, page.staff_id, page.limit + 1),
        )
        entries = []
        for number, at_ms, *staff, action, players, finished, reason, details in rows:
            by, concerns_support = StaffMember(*staff), reader.role == "support" and players
            if not (reader.role == "operator" or reader.id == by.id or concerns_support):
                reason = details = None
            entries.append(
                TrailEntry(number, at_ms, by, action, players, finished, reason, details)
            )
        return TrailEntries(*page.cut(entries, lambda entry: str(entry.number)))


async def blank_entries_about(db: Database, player: str) -> None:
    """What staff did stays on record. The player's names, and words about them, do not."""
    await db.execute(
        """UPDATE trail SET reason = NULL, details = details - '{name,former_name,note}'::text[]
           WHERE players @> ARRAY[$1::text]""",
        player,
    )
