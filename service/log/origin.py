"""The log's origin, which changes with each recovery, and the flag that asks for one."""

import secrets

from flipledger.audit.leaves import RecoveryLeaf
from flipledger.audit.tlog.checkpoints import origin_hash
from flipledger.audit.tlog.notes import Signer
from flipledger.events.database import Connection, Database
from flipledger.service.log.leaves import add_leaf
from flipledger.service.runtime import not_found


async def require_origin(db: Database, hashed: str) -> None:
    if hashed != origin_hash(await db.fetchval("SELECT origin FROM log")):
        raise not_found("origin", hashed)


async def flag_for_recovery(db: Database, origin: str, *, needed: bool = True) -> None:
    """Nothing happens if another recovery has begun since that origin was current."""
    await db.execute("UPDATE log SET needs_recovery = $2 WHERE origin = $1", origin, needed)


async def begin_new_origin(db: Connection, key: Signer, now_ms: int) -> str:
    """`needs_recovery` stays set, for the caller to clear when the whole recovery is done."""
    # A counter could repeat, because the lost commits may include an earlier recovery.
    origin = f"{key.verifier.name}/{secrets.token_hex(4)}"
    query = "UPDATE log SET origin = $1, recovered_ms = $2, needs_recovery = true"
    await db.execute(query, origin, now_ms)
    await add_leaf(db, RecoveryLeaf(now_ms, origin))
    return origin
