"""Players and their display names."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime

from flipledger.client.documents import Person
from flipledger.engine.terms import Data, Rejected
from flipledger.events.database import Connection, Database
from flipledger.service.accounts.names import ERASED_NAME
from flipledger.service.accounts.search_keys import search_key
from flipledger.service.accounts.tags import tag_of
from flipledger.service.runtime import Problem, TimeMs, new_id, not_found
from flipledger.service.text import Line

HOUR_MS = 3_600_000
# A player may change their name three times at once, and then once every eight hours. A name that
# staff impose stands for a week.
RENAME_MS = 8 * HOUR_MS
IMPOSED_MS = 7 * 24 * HOUR_MS
_SPARE_RENAMES_MS = 2 * RENAME_MS
_EXISTS = "SELECT name IS NOT NULL FROM players WHERE id = $1"


class Suspension(Data, frozen=True):
    """The player is shown both. With no `until_ms`, it lasts until an operator ends it."""

    reason: Line | None = None
    until_ms: TimeMs | None = None

    def refusal(self) -> Problem:
        detail = "an operator has suspended this player"
        if self.until_ms:
            detail += f" until {datetime.fromtimestamp(self.until_ms / 1000, UTC):%F %R} UTC"
        if self.reason:
            detail += f": {self.reason}"
        return Problem(403, "suspended", detail, reason=self.reason, until_ms=self.until_ms)


async def names_of(db: Database, players: Sequence[str | None]) -> dict[str, str]:
    """The names of those that exist."""
    rows = await db.fetch("SELECT id, name FROM players WHERE id = ANY($1::text[])", players)
    return {row["id"]: row["name"] or ERASED_NAME for row in rows}


async def require_player(db: Database, player: str) -> None:
    if not await db.fetchval(_EXISTS, player):
        raise Rejected("unknown_player", f"there is no player {player!r}")


async def refuse_erased(db: Database, player: str) -> None:
    """Like `require_player`, but a 404, for a player whom the request's path names."""
    if not await db.fetchval(_EXISTS, player):
        raise not_found("player", player)


async def insert_player(db: Connection, name: str, now_ms: int) -> str:
    """Returns the new id. Ids are drawn until one has a tag that no other player has."""
    query = """INSERT INTO players (id, name, created_ms, search_key) SELECT $1::text, $2, $3, $4
               WHERE NOT EXISTS (SELECT FROM players WHERE tag_of(id) = tag_of($1)) RETURNING id"""
    player: str | None = None
    while not player:
        player = await db.fetchval(query, new_id("p", now_ms), name, now_ms, search_key(name))
    return player


async def lock_player(db: Connection, player: str, *, if_suspended: bool = False) -> None:
    """Hold off other changes to an account. An erased one is not found, unless `if_suspended`."""
    query = """SELECT name IS NOT NULL OR (suspended AND $2) FROM players WHERE id = $1
               FOR NO KEY UPDATE"""
    if not await db.fetchval(query, player, if_suspended):
        raise not_found("player", player)


async def rename(db: Connection, player: str, name: str, now_ms: int) -> Person:
    """A player's own change. Were there no limit, names would be a way to send messages."""
    await lock_player(db, player)
    query = "SELECT name, greatest(renames_until_ms, $2) FROM players WHERE id = $1"
    ((old_name, until_ms),) = await db.fetch(query, player, now_ms)
    if name != old_name:
        if (wait_ms := until_ms - now_ms - _SPARE_RENAMES_MS) > 0:
            detail = f"you can change your name again in {math.ceil(wait_ms / HOUR_MS)} h"
            raise Problem(409, "rename_too_soon", detail, retry_after_s=wait_ms / 1000)
        await _set_name(db, player, name, until_ms + RENAME_MS)
    return Person(player, name, tag_of(player))


async def impose_name(db: Connection, player: str, name: str, now_ms: int) -> None:
    await _set_name(db, player, name, now_ms + IMPOSED_MS + _SPARE_RENAMES_MS)


async def _set_name(db: Connection, player: str, name: str, until_ms: int) -> None:
    query = "UPDATE players SET name = $2, search_key = $3, renames_until_ms = $4 WHERE id = $1"
    await db.execute(query, player, name, search_key(name), until_ms)


async def set_suspension(db: Connection, player: str, suspension: Suspension | None) -> None:
    terms = suspension or Suspension()
    await db.execute(
        """UPDATE players SET (suspended, suspended_reason, suspended_until_ms) = ($2, $3, $4)
           WHERE id = $1""",
        *(player, suspension is not None, terms.reason, terms.until_ms),
    )
    await _forget_login(db, player)


async def suspension_if_erased(db: Database, player: str) -> Suspension | None:
    query = "SELECT suspended_until_ms FROM players WHERE id = $1 AND name IS NULL"
    row = await db.fetchrow(query, player)
    return Suspension(None, *row) if row else None


async def suspensions_over(db: Connection, now_ms: int) -> list[str]:
    """Lock some of the players whose suspension has run its time."""
    query = """SELECT id FROM players WHERE suspended_until_ms <= $1
               LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED"""
    return [row["id"] for row in await db.fetch(query, now_ms)]


async def erase_player(db: Connection, player: str) -> None:
    query = """UPDATE players SET name = NULL, search_key = NULL, suspended_reason = NULL
               WHERE id = $1"""
    await db.execute(query, player)
    await _forget_login(db, player)
    for table in ("tokens", "idempotency", "player_keys", "ways_back"):
        await db.execute(f"DELETE FROM {table} WHERE player_id = $1", player)
    await db.execute("DELETE FROM blocks WHERE player_id = $1 OR other_id = $1", player)
    await db.execute("DELETE FROM reports WHERE player_id = $1 OR reporter_id = $1", player)


async def _forget_login(db: Connection, player: str) -> None:
    """An erased player's login is kept only while they are suspended, so that it stays barred."""
    await db.execute(
        """DELETE FROM identities USING players
           WHERE player_id = $1 AND id = $1 AND name IS NULL AND NOT suspended""",
        player,
    )
