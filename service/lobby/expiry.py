"""A challenge's time: an outage extends it, it expires, and a day later it is deleted."""

from collections.abc import Callable

from flipledger.client.documents import ORGANISER
from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Database, Pool
from flipledger.service.continuity import Heartbeat
from flipledger.service.lobby.challenge_store import close_challenge, select_challenges

# How long an ended challenge is kept, counted from when it expired or would have.
KEPT_MS = DAY_MS
BATCH = 2000

# SQL that the heartbeat adds, to extend open challenges by the length of a new `outage`.
#
# A signature cannot be extended, and a challenge that outlasted one could never be dealt. Kept
# seats are exempt, because such a seat is freed for its player to sign again.
#
# Each outage is seen only once, so this must wait for a locked challenge instead of skipping it.
# That wait is short even if the lock's node has died, since the database ends idle transactions.
EXTENDING_CHALLENGES = f"""
UPDATE challenges SET expires_ms = greatest(expires_ms, least(
    expires_ms + until_ms - from_ms,
    (SELECT min((signed ->> 'expires_ms')::bigint) FROM waiting
     WHERE challenge_id = challenges.id AND from_player <> '{ORGANISER}')))
FROM outage
WHERE id = ANY(ARRAY(SELECT id FROM challenges WHERE status = 'open' AND expires_ms > from_ms
                     ORDER BY id FOR UPDATE))
"""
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


async def expire_challenges(pool: Pool, heartbeat: Heartbeat) -> None:
    """Readers already see these as expired. This stores that, and tells those who are waiting."""
    # The clock would be wrong here: an outage since the last beat may yet give them more time.
    now_ms = heartbeat.beat_ms
    async with pool.transaction() as db:
        overdue = "status = 'open' AND expires_ms <= $1 LIMIT 500 FOR UPDATE SKIP LOCKED"
        for challenge in await select_challenges(db, now_ms, overdue, now_ms):
            await close_challenge(db, challenge, "expired", now_ms)


async def drop_old_challenges(db: Database, clock: Callable[[], int]) -> None:
    while await db.fetchval(_DROP, clock() - KEPT_MS, BATCH) == BATCH:
        pass
