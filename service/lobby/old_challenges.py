"""Dropping challenges that ended long ago. Their matches hold all that came of them."""

from collections.abc import Callable

from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Database

# Counted from when a challenge expired, or would have.
KEPT_MS = DAY_MS
BATCH = 2000

# A tournament's challenges are part of its record, and a reference must never be dealt twice.
_DROP = """
WITH dropped AS (
    DELETE FROM challenges WHERE id = ANY(ARRAY(
        SELECT id FROM challenges c
        WHERE status <> 'open' AND reference IS NULL AND tournament_id IS NULL AND expires_ms < $1
          AND NOT EXISTS (SELECT FROM unsettled WHERE match_id = c.match_id)
        ORDER BY expires_ms LIMIT $2 FOR UPDATE SKIP LOCKED))
    RETURNING 1
)
SELECT count(*) FROM dropped
"""


async def drop_old_challenges(db: Database, clock: Callable[[], int]) -> None:
    while await db.fetchval(_DROP, clock() - KEPT_MS, BATCH) == BATCH:
        pass
