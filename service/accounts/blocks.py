"""Who may not invite whom: blocks, and the pause after a declined invitation."""

from collections.abc import Sequence

from flipledger.client.documents import Person
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Database
from flipledger.service.accounts.players import lock_player, names_of
from flipledger.service.accounts.tags import People, tag_of
from flipledger.service.runtime import Problem, not_found

MAX_BLOCKS = 1000
DECLINED_FOR_MS = 5 * 60_000


async def block(db: Connection, player: str, other: str) -> None:
    if other == player:
        raise Rejected("own_account", "you cannot block yourself")
    await _require_known(db, other)
    await lock_player(db, player)
    await db.execute(
        """INSERT INTO blocks VALUES ($1, $2)
           ON CONFLICT (player_id, other_id) DO UPDATE SET until_ms = NULL""",
        player,
        other,
    )
    query = "SELECT count(*) FROM blocks WHERE player_id = $1 AND until_ms IS NULL"
    if await db.fetchval(query, player) > MAX_BLOCKS:
        raise Problem(409, "too_many_blocks", f"you may block {MAX_BLOCKS:,} players")


async def unblock(db: Database, player: str, other: str) -> None:
    await _require_known(db, other)
    await db.execute("DELETE FROM blocks WHERE player_id = $1 AND other_id = $2", player, other)


async def _require_known(db: Database, player: str) -> None:
    if not await names_of(db, [player]):
        raise not_found("player", player)


async def blocked_by(db: Database, player: str) -> People:
    rows = await db.fetch(
        """SELECT id, name FROM blocks JOIN players ON id = other_id
           WHERE player_id = $1 AND until_ms IS NULL AND name IS NOT NULL ORDER BY name, id""",
        player,
    )
    return People([Person(other, name, tag_of(other)) for other, name in rows])


async def blocks_among(db: Database, players: Sequence[str]) -> set[tuple[str, str]]:
    """The pairs of these players in which the first has blocked the second."""
    rows = await db.fetch(
        """SELECT player_id, other_id FROM blocks
           WHERE player_id = ANY($1::text[]) AND other_id = ANY($1) AND until_ms IS NULL""",
        players,
    )
    return {(player, other) for player, other in rows}


async def note_declined(db: Connection, player: str, maker: str, now_ms: int) -> None:
    """The pause is stored as a block that has an end, and never replaces a lasting block."""
    await db.execute(
        """INSERT INTO blocks VALUES ($1, $2, $3) ON CONFLICT (player_id, other_id)
           DO UPDATE SET until_ms = $3 WHERE blocks.until_ms IS NOT NULL""",
        player,
        maker,
        now_ms + DECLINED_FOR_MS,
    )


async def check_invitation(db: Connection, maker: str, player: str, now_ms: int) -> None:
    """Refuse an unwanted invitation. Inviting somebody ends the pause from declining theirs."""
    row = await db.fetchrow(
        """WITH relented AS (
               DELETE FROM blocks WHERE player_id = $1 AND other_id = $2 AND until_ms IS NOT NULL)
           SELECT name, suspended OR (other_id IS NOT NULL AND until_ms IS NULL), until_ms,
                  EXISTS (SELECT FROM blocks
                          WHERE player_id = $1 AND other_id = $2 AND until_ms IS NULL)
           FROM players LEFT JOIN blocks ON (player_id, other_id) = ($2, $1)
           WHERE id = $2 AND name IS NOT NULL""",
        maker,
        player,
    )
    if row is None:
        raise Rejected("unknown_player", f"there is no player {player!r}")
    name, is_unavailable, declined_until_ms, is_blocked = row
    if is_blocked:
        raise Problem(409, "blocked", f"you have blocked {name}")
    # One answer for both, so that nobody learns that they are blocked, or who is suspended.
    if is_unavailable:
        raise Problem(409, "not_invitable", f"{name} cannot be invited just now")
    if (wait_ms := (declined_until_ms or 0) - now_ms) > 0:
        detail = f"{name} has just said no; ask again later"
        raise Problem(409, "just_declined", detail, retry_after_s=wait_ms / 1000)
