"""A one-time way back in, for a player who has lost everything.

It has the form of a recovery code, so it can be read aloud, and any client can sign in with it.
Only its public key is stored. Lock the player before changing their ways back.
"""

from flipledger.audit.leaves import OperatorLeaf
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.staff_documents import WayBack
from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Connection, Database
from flipledger.service.accounts.tokens import delete_tokens
from flipledger.service.log import add_leaf

VALID_MS = DAY_MS


async def give_way_back(db: Connection, player: str, site: str, now_ms: int) -> WayBack:
    await end_ways_back(db, player)
    code, expires_ms = RecoveryCode.new(), now_ms + VALID_MS
    await db.execute("INSERT INTO ways_back VALUES ($1, $2, $3)", code.key, player, expires_ms)
    await add_leaf(db, OperatorLeaf(now_ms, "give_way_back", player))
    return WayBack(str(code), f"{site}/sign-in#code={code}", expires_ms)


async def use_way_back(db: Connection, player: str, now_ms: int) -> None:
    """End every other way in, since a thief may hold the old code or have linked a login."""
    await end_ways_back(db, player)
    await db.execute("DELETE FROM player_keys WHERE player_id = $1", player)
    # This comes first because it waits for any login under way, whose token must be deleted too.
    await db.execute("DELETE FROM identities WHERE player_id = $1", player)
    await delete_tokens(db, player)
    await add_leaf(db, OperatorLeaf(now_ms, "use_way_back", player))


async def end_ways_back(db: Connection, player: str) -> None:
    await db.execute("UPDATE ways_back SET expires_ms = NULL WHERE player_id = $1", player)


async def end_all_ways_back(db: Connection) -> None:
    """After a restore, any of them may have been used already."""
    await db.execute("UPDATE ways_back SET expires_ms = NULL")


async def way_back_until(db: Database, player: str, now_ms: int) -> int | None:
    query = "SELECT expires_ms FROM ways_back WHERE player_id = $1 AND expires_ms > $2"
    expires_ms: int | None = await db.fetchval(query, player, now_ms)
    return expires_ms
