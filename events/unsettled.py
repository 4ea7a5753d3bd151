"""The table `unsettled`: a work queue of matches with a deadline to enforce or an audit to run.

`due_ms` says when some node should next look at a match. It may be early but never late, so an
append rewrites it only when the deadline moves earlier.
"""

from flipledger.events.database import LONG_TIMEOUT_S, Connection, Database
from flipledger.events.records import Status

# A lost quarantine cannot be recomputed, but the match is quarantined again when it is next loaded.
_REBUILD = """
WITH extra AS (
    DELETE FROM unsettled USING receipts WHERE unsettled.match_id = receipts.match_id RETURNING 1
), missing AS (
    INSERT INTO unsettled (match_id, status, due_ms, due_seq, since_ms)
    SELECT id, CASE WHEN EXISTS (SELECT FROM records WHERE match_id = id AND body LIKE $1)
                    THEN 'auditing' ELSE 'playing' END, 0, 1, opened_ms
    FROM matches
    WHERE NOT EXISTS (SELECT FROM receipts WHERE match_id = id)
      AND NOT EXISTS (SELECT FROM unsettled WHERE match_id = id)
    ON CONFLICT DO NOTHING RETURNING 1
), looked_at_again AS (
    UPDATE unsettled SET due_ms = 0 WHERE match_id IN (
        SELECT match_id FROM unsettled u
        WHERE status <> 'quarantined'
          AND NOT EXISTS (SELECT FROM receipts r WHERE r.match_id = u.match_id)
        FOR UPDATE SKIP LOCKED)
)
SELECT (SELECT count(*) FROM extra) + (SELECT count(*) FROM missing)
"""


async def claim(db: Database, status: Status, now_ms: int, lease_ms: int, limit: int) -> list[str]:
    """Take due matches. If this node dies, they fall due again when the lease ends."""
    rows = await db.fetch(
        """WITH due AS MATERIALIZED (
               SELECT match_id FROM unsettled WHERE status = $1 AND due_ms <= $2
               ORDER BY due_ms LIMIT $4 FOR UPDATE SKIP LOCKED
           )
           UPDATE unsettled SET due_ms = $2 + $3 FROM due WHERE unsettled.match_id = due.match_id
           RETURNING unsettled.match_id""",
        status,
        now_ms,
        lease_ms,
        limit,
    )
    return [row["match_id"] for row in rows]


async def mark_stalled(db: Database, match_id: str, seq: int) -> None:
    """Note that a match cannot be played past `seq` for now, through no fault of its players."""
    await db.execute(
        """UPDATE unsettled SET stalled_seq = $2
           WHERE match_id = $1 AND stalled_seq IS DISTINCT FROM $2""",
        match_id,
        seq,
    )


async def reschedule(db: Database, match_id: str, seq: int, deadline_ms: int | None) -> None:
    """Set the deadline as of `seq`, unless a later record has since set an earlier one."""
    await db.execute(
        """UPDATE unsettled SET due_ms = $3
           WHERE match_id = $1 AND status = 'playing' AND due_seq <= $2""",
        match_id,
        seq,
        deadline_ms,
    )


async def make_due(db: Connection, match_ids: list[str]) -> None:
    """Have some node look at these matches soon, whatever their deadlines."""
    query = """UPDATE unsettled SET due_ms = 0
               WHERE match_id = ANY($1::text[]) AND status || '' = 'playing'"""
    await db.execute(query, match_ids)


async def quarantine(db: Connection, match_id: str, reason: str) -> bool:
    """Stop a match from being played or settled. False if it is settled, or already stopped."""
    changed = await db.fetchval(
        """UPDATE unsettled SET status = 'quarantined', due_ms = NULL, reason = $2
           WHERE match_id = $1 AND status <> 'quarantined' RETURNING true""",
        match_id,
        reason.replace("\0", ""),
    )
    return bool(changed)


async def audit_again(db: Connection, match_id: str, due_ms: int) -> bool:
    """Take a match out of quarantine. False if it is not in it."""
    query = """UPDATE unsettled SET status = 'auditing', due_ms = $2, reason = NULL
               WHERE match_id = $1 AND status = 'quarantined' RETURNING true"""
    return bool(await db.fetchval(query, match_id, due_ms))


async def quarantine_reason(db: Database, match_id: str) -> str | None:
    query = "SELECT reason FROM unsettled WHERE match_id = $1"
    reason: str | None = await db.fetchval(query, match_id)
    return reason


async def in_play(db: Database) -> list[str]:
    return [
        row[0] for row in await db.fetch("SELECT match_id FROM unsettled WHERE status = 'playing'")
    ]


async def take(
    db: Connection, match_ids: list[str], status: Status | None
) -> dict[str, int | None]:
    """Delete the rows of those matches that have the status, or any, and return their `sampled`.

    This is what ends a match once: a rival waits here for our commit, and then finds no row.
    """
    # `status || ''` keeps the planner on the primary key.
    rows = await db.fetch(
        """DELETE FROM unsettled WHERE match_id = ANY(ARRAY(
               SELECT match_id FROM unsettled
               WHERE match_id = ANY($1::text[]) AND status || '' = coalesce($2, status)
               ORDER BY match_id FOR UPDATE))
           RETURNING match_id, sampled""",
        match_ids,
        status,
    )
    return {row["match_id"]: row["sampled"] for row in rows}


async def rebuild(db: Database) -> int:
    """Recompute the table from the records and receipts, and count the rows that were wrong."""
    wrong: int = await db.fetchval(_REBUILD, '%"type":"ended"%', timeout=LONG_TIMEOUT_S)
    return wrong
